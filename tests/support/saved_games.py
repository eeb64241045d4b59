"""A game that a browser's guest has left halfway, put straight into the club's database."""

from datetime import UTC, datetime

from klaverjas.rules.game import GameSettings, replay
from klaverjas.store.connecting.database import open_database
from tests.support.people import guest_in, play, random_log

_SETTINGS = GameSettings(500)


def leave_game(room, club, is_reached):
    """Returns the game, at its first position of which `is_reached(game, next actions)` holds."""
    actions = [entry.action for entry in random_log(_SETTINGS)]
    games = ((at, replay(_SETTINGS, actions[:at])) for at in range(1, len(actions)))
    length, game = next((at, game) for at, game in games if is_reached(game, actions[at:]))
    room.context.request.get(club.origin)
    database = open_database(club.database_url)
    player = guest_in(database, {cookie["name"]: cookie["value"] for cookie in room.context.cookies()})
    play(database, player, _SETTINGS, datetime.now(UTC), length)
    database.dispose()
    return game
