"""Everything that one browser was sent, and whether its seat could know that when it was sent."""

import json
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Error

import klaverjas.web
from klaverjas.rules.game import Game, new_game
from klaverjas.store import games
from klaverjas.store.connecting.database import open_database
from tests.support.hidden import CARD, hidden_deals, known_cards
from tests.support.people import table_with

_BUILT = Path(klaverjas.web.__file__).with_name("static")


class Wiretap:
    def __init__(self, context, page):
        self.frames = []
        self.bodies = []
        context.on("requestfinished", self._note_body)
        page.on("websocket", lambda socket: socket.on("framereceived", lambda text: self.frames.append(text)))

    def _note_body(self, request):
        path = urlsplit(request.url).path
        # The client's own files name cards, but were built before any was dealt.
        if not (path.startswith("/assets/") and (_BUILT / path[1:]).is_file()):
            with suppress(Error):  # the page has just gone, and its bodies with it
                self.bodies.append((path, request.response().text()))

    def updates(self):
        return [message for message in map(json.loads, self.frames) if message["type"].endswith("update")]

    def leaks(self, database_url, seat):
        """Judged by the stored games, without the code that makes a seat's view."""
        histories = {game: _History(database_url, game) for game in {each["game"] for each in self.updates()}}
        secrets = [secret for history in histories.values() for secret in history.secrets(0)]

        found = []
        for text in self.frames:
            message = json.loads(text)
            if message["type"].endswith("update"):
                found += histories[message["game"]].leaks_in(message, seat)
            else:
                found += _betrayed(text, set(), secrets)
        return found + [leak for _, body in self.bodies for leak in _betrayed(body, set(), secrets)]


class _History:
    def __init__(self, database_url, game_id):
        database = open_database(database_url)
        with database.connect() as connection:
            self._stored, self._table = games.load(connection, game_id), table_with(connection, game_id)
        database.dispose()
        self._actions = [entry.action for entry in self._stored.log]
        self._states = list(accumulate(self._actions, Game.after, initial=new_game(self._stored.settings)))

    def secrets(self, seq):
        """What would give cards away after `seq` actions: all but the deals of finished hands."""
        hidden = hidden_deals(self._actions, self._states[seq], seq)
        unused = [self._table.secret] if self._table else []
        return [*unused, *(part for deal in hidden for part in (deal.seed, deal.secret))]

    def leaks_in(self, update, seat):
        game = self._states[update["seq"]]
        # The sheet names the roem of earlier hands, which must not excuse those cards in this one.
        sheet = update["view"].pop("sheet")
        assert len(sheet) == len(game.sheet)
        secrets = self.secrets(update["seq"])
        seat = seat if update["type"] == "update" else None
        return _betrayed(json.dumps(update), known_cards(game, seat), secrets) + [
            secret for secret in secrets if secret in json.dumps(sheet)
        ]


def _betrayed(text, known, secrets):
    return sorted(set(CARD.findall(text)) - known) + [secret for secret in secrets if secret in text]
