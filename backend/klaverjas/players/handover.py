"""A guest who logs in takes their unfinished game along."""

from datetime import datetime

from sqlalchemy import Connection

from klaverjas.store import belongings, games


def take_games_along(connection: Connection, guest: str, player: str, now: datetime) -> None:
    """Unless a game of that kind already waits for the person. The game keeps its target.

    It goes on as a copy and the original is closed, so that a table still open under the guest's
    name, in whichever process, can write no more to it.
    """
    belongings.pass_on_chairs(connection, guest, player)
    waiting = belongings.unfinished_games(connection, player)
    for kind, game_id in belongings.unfinished_games(connection, guest).items():
        if kind in waiting:
            continue
        games.leave(connection, guest, game_id, now)
        if finished := games.current_game_id(connection, player, kind):
            games.leave(connection, player, finished, now)
        original = games.load(connection, game_id)
        assert original is not None
        players = {seat: player if owner == guest else owner for seat, owner in original.players.items()}
        copy = games.create(connection, original.settings, players, now)
        games.copy_log(connection, copy.id, original.log)
