"""A tour that brings one page to each window of the club, and to the table between them."""

import re
from collections import namedtuple
from datetime import UTC, datetime, timedelta
from pathlib import Path

from klaverjas import presets
from klaverjas.players.credentials import vips
from klaverjas.rules.game import GameSettings
from klaverjas.rules.house import HouseRules
from klaverjas.rules.view import seat_view
from klaverjas.school.puzzles import puzzles
from klaverjas.store.connecting.database import open_database
from klaverjas.store.players import schooling
from klaverjas.tables import opening, storage
from klaverjas.tables.state import Chair
from tests.support import people
from tests.support.games import random_game

# `component` renders the window, and `address` is its name in the page's address. Either may be None.
Stop = namedtuple("Stop", "name component address")

LONG_NAMES = (
    "Wilhelmina van Boetzelaer-Oosterhout",
    "Maximiliaan de Vries van Doesburgh",
    "Anne-Marieke Schimmelpenninck van de Oye",
    "Hubertus Wolfeschlegelsteinhausen",
)
USUAL = GameSettings(1500)
BOOM = GameSettings(rules=HouseRules(length="boom", trumping="rotterdam"))
TURNED = GameSettings(1500, rules=HouseRules(trump="turned"))
KLABERJASS = GameSettings(500, game="klaberjass")

_CLIENT = Path(__file__).parents[2] / "frontend" / "src"
_TURN_TO = """(wanted) => {
  const address = new URL(location);
  address.searchParams.set("window", wanted);
  history.replaceState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


def components_of_the_client():
    """The components that render a `Window`."""
    return {
        re.findall(r"^(?:export )?(?:function|const) (\w+)", source[: use.start()], re.MULTILINE)[-1]
        for source in (file.read_text("utf-8") for file in _CLIENT.rglob("*.tsx"))
        for use in re.finditer(r"<Window\s", source)
    }


def addresses_of_the_client():
    """The members of its type `WindowName`."""
    source = (_CLIENT / "hud" / "navigation.tsx").read_text("utf-8")
    return set(re.findall(r'"([\w-]+)"', re.search(r"type WindowName =(.*?);", source, re.DOTALL)[1]))


def tour(room, club):
    """Yields a `Stop` whenever the page of `room`, a new guest's in any language, has come to one."""
    database = open_database(club.database_url)
    try:
        guide = _Guide(room, database)
        for leg in (
            _before_a_game,
            _in_a_game,
            _after_a_hand,
            _other_games,
            _at_school,
            _deals_of_the_day,
            _among_friends,
            _as_a_vip,
        ):
            for name, component, selector in leg(guide):
                room.page.wait_for_selector(selector)
                address = re.search(r"[?&]window=([\w-]+)", room.page.url)
                yield Stop(name, component, address and address[1])
    finally:
        database.dispose()


class _Guide:
    def __init__(self, room, database):
        self.room, self.page, self.database = room, room.page, database
        room.context.request.get(room.origin)
        self.player = people.guest_in(database, {it["name"]: it["value"] for it in room.context.cookies()})

    def turn_to(self, window):
        self.page.evaluate(_TURN_TO, window)

    def press(self, selector):
        self.page.locator(selector).first.dispatch_event("click")

    def alone(self, settings, wanted):
        log = _log_until(settings, wanted, seats=(0,))
        people.play(self.database, self.player, settings, datetime.now(UTC), log=log)
        self.room.open_flat(path="/klaberjass" if settings.game == "klaberjass" else "/")

    def with_friends(self, settings, seats, wanted=None, replaced=()):
        """The viewer has seat 0, if that is among `seats`. The others have dropped out."""
        now = datetime.now(UTC)
        players = {seat: people.add_guest(self.database) if seat else self.player for seat in seats}
        # So that no computer player takes over while the tour looks around.
        later = now + timedelta(minutes=10)
        chairs = {
            seat: Chair(player, later, LONG_NAMES[seat], replaced=seat in replaced)
            for seat, player in players.items()
        }
        with self.database.begin() as connection:
            table = opening.lay(presets.FRIENDS, settings, chairs, now)
            token = opening.open_by_link(connection, table)
            if wanted:
                log = _log_until(settings, wanted, seats)
                people.play_on(connection, storage.load(connection, table.id), log, now)
        self.room.open_flat(f"table={token}")


def _log_until(settings, wanted, seats):
    """A random game, up to the first moment at which seat 0's view is `wanted`."""
    for seed in range(1, 50):
        for length, (_, game) in enumerate(random_game(seed, settings), start=1):
            if wanted(seat_view(game, 0)):
                return people.random_log(settings, seed, seats)[:length]
    raise AssertionError("no game comes to that moment")


def _phase(name):
    return lambda view: view.phase == name and (view.turn is None or bool(view.legal))


def _last_to_play(view):
    last = len(view.card_counts) - 1
    return _phase("play")(view) and len(view.course.tricks) == 1 and len(view.course.trick) == last


def _last_to_play_after_roem(view):
    return _last_to_play(view) and sum(map(bool, view.course.announcements or ())) > 1


def _before_a_game(guide):
    guide.room.open_flat()
    yield "welcome", "Welcome", ".window [data-panel=invite]"
    guide.turn_to("invite")
    yield "invite", "InviteWindow", ".window .invite"
    guide.turn_to("house-rules")
    yield "house rules", "HouseRulesWindow", ".window-body > .house-chooser"
    guide.turn_to("settings")
    yield "settings", "SettingsWindow", ".window [name=tempo]"
    guide.turn_to("music")
    yield "music", "MusicWindow", ".window .stations"
    guide.turn_to("menu")
    yield "menu", None, ".more.open [data-panel=music]"
    guide.turn_to("language")
    yield "language", None, "button[lang=fr]"
    guide.turn_to("handbook")
    yield "handbook", "HandbookWindow", ".window .handbook article a"
    guide.turn_to("handbook/house-rules")
    yield "handbook chapter", "HandbookWindow", ".window #rotterdam"
    guide.with_friends(USUAL, range(4))
    guide.room.open_flat()
    yield "welcome with a table of friends", "Welcome", ".window [data-own-table]"
    guide.room.open_flat("table=long-gone")
    yield "dead link", "Dismissal", ".window [data-action=continue]"


def _in_a_game(guide):
    guide.alone(USUAL, _phase("draw"))
    yield "draw", "DrawWindow", ".window [data-action=continue]"
    guide.turn_to("new-game")
    yield "new game", "NewGameWindow", ".window [data-game]"
    guide.alone(BOOM, _phase("trump"))
    yield "naming trump", None, "[data-trump]"
    guide.turn_to("table-rules")
    yield "table's rules", "TableRulesWindow", ".window [data-rule]"
    guide.alone(BOOM, _phase("game-over"))
    yield "end of a boom", "GameOverWindow", ".window .sheet-halves"
    guide.turn_to("sheet")
    yield "sheet of a boom", "SheetWindow", ".window .close"


def _after_a_hand(guide):
    room, page = guide.room, guide.page
    guide.alone(USUAL, _phase("draw"))
    room.play_until(lambda: room.phase in ("hand-over", "game-over"))
    yield "sum", "SumWindow", ".window [data-fair=fair]"
    guide.press("[data-fair]")
    yield "fair deal", "FairDealWindow", ".window .fair-deal"

    guide.alone(USUAL, _phase("hand-over"))
    guide.press("[data-action=review]")
    page.wait_for_selector(".hand-page .moments[aria-busy=false]")
    yield "lesson of a hand", "Review", ".hand-lesson"
    guide.press(".moments button")
    yield "review of a mistake", "Review", ".commentary .verdict"
    guide.press(".pages button")
    yield "review of a game", "Review", ".game-page .moments[aria-busy=false]"
    guide.press(".moments button")
    guide.press("[data-action=try-again]")
    yield "practice", None, "[data-notice=practice]"


def _other_games(guide):
    guide.alone(TURNED, _phase("bid"))
    yield "turned trump", None, "[data-spare]"
    guide.alone(KLABERJASS, _phase("bid"))
    yield "Klaberjass's turned card", None, "[data-bid]"
    guide.alone(KLABERJASS, lambda view: view.phase == "hand-over" and not view.course.trump)
    yield "all passed", "GameWindow", ".window [data-action=continue]"


def _at_school(guide):
    guide.room.open_flat(path="/learn")
    yield "school", "SchoolWindow", ".window [data-lesson]"
    guide.press("[data-lesson=points]")
    yield "lesson", None, "[data-legal=true]"
    guide.press("[data-card=AC]")
    yield "wrong card", None, ".coach.wrong"
    guide.turn_to("values")
    yield "values", "ValuesWindow", ".window .values"
    # Each player gets puzzles in an order of their own, so all but one are marked as tried.
    with guide.database.begin() as connection:
        for name in list(puzzles())[1:]:
            schooling.note_try(connection, guide.player, schooling.Try(name, True, datetime.now(UTC)))
    guide.room.open_flat(path="/puzzles")
    yield "puzzle", None, ".coach .known"
    guide.turn_to("known")
    yield "what is known", "KnownWindow", ".window .known"


def _deals_of_the_day(guide):
    guide.room.open_flat(path="/daily")
    yield "deals of the day", "DailyWindow", ".window .board"
    people.play_daily(guide.database, guide.player, datetime.now(UTC))
    guide.room.open_flat(path="/daily")
    yield "result of the day", "DailyWindow", ".window .daily-deals"


def _among_friends(guide):
    guide.page.request.post(f"{guide.room.origin}/_room/tables/find", data={"name": "Anna"})
    guide.room.open_flat(path="/tables")
    yield "open tables", "OpenTablesWindow", ".window [data-action=watch]"
    guide.with_friends(USUAL, (1, 2))
    yield "lobby of a newcomer", "Lobby", ".window .chairs"
    guide.with_friends(BOOM, (0, 1, 2))
    yield "lobby of the host", "Lobby", ".window [name=link]"
    guide.turn_to("host")
    yield "host", "HostWindow", ".window [data-move]"
    guide.turn_to("qr")
    yield "QR code", "QrWindow", ".window .qr"
    guide.turn_to("talk")
    yield "talk", "TalkWindow", ".window [name=chat]"
    guide.turn_to("transfer")
    yield "transfer", "TransferWindow", ".window [name=transfer]"
    guide.turn_to("arrival/unknown")
    yield "arrival", "ArrivalWindow", ".window [data-action=continue]"
    guide.with_friends(BOOM, range(4), _last_to_play_after_roem, replaced=(2, 3))
    yield "trick among friends", None, "[data-notice=wait]"
    guide.turn_to("last-trick")
    yield "last trick", "LastTrickWindow", ".window .trick"
    guide.turn_to("roem")
    yield "roem", "RoemWindow", ".window .announcements"
    guide.turn_to("table")
    yield "table of friends", "TableWindow", ".window .chairs"
    guide.with_friends(USUAL, range(4), _phase("game-over"))
    yield "end among friends", "GameOverWindow", ".window .readiness"
    guide.with_friends(KLABERJASS, (0, 1), _last_to_play)
    yield "Klaberjass among friends", None, "[data-legal=true]"
    guide.with_friends(KLABERJASS, (0, 1), lambda view: view.phase == "hand-over" and len(view.sheet) == 2)
    yield "sum among friends", "SumWindow", ".window .readiness"
    guide.turn_to("sheet")
    yield "sheet among friends", "SheetWindow", ".window .sheet-line"


def _as_a_vip(guide):
    now = datetime.now(UTC)
    # Each tour's own names, since tours may share a club.
    names = [f"{name[:33]} {guide.player[:6]}" for name in LONG_NAMES]
    logins = [vips.add(guide.database, name, now).login for name in names]
    for place, name in enumerate(names):
        player = people.player_called(guide.database, name)
        people.add_score(guide.database, player, 1700 - 40 * place, 640 + 200 * place, now)
    guide.alone(GameSettings(500), lambda view: _last_to_play(view) and len(view.legal) < 7)
    guide.press("[data-legal=false]")
    yield "refused card", None, ".prompt .rule-link"
    guide.press("[data-action=tip]")
    yield "how to join", "MembersWindow", ".window .how-to-join"
    guide.turn_to("login")
    yield "login", "LoginWindow", ".window [name=login]"
    guide.page.fill("[name=login]", logins[0])
    guide.press(".login [type=submit]")
    yield "offer of a full game", "offerOfFullGame", ".window .offer"
    guide.turn_to("scoreboard")
    yield "scoreboard", "ScoreboardWindow", ".window .board tbody"
