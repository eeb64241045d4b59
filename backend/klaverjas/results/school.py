"""The coached game that ends the school counts as a lesson, once it is played to its end."""

from sqlalchemy import Connection

from klaverjas.store.players import schooling
from klaverjas.tables.finished import Finished

COACHED_GAME = "game"


def enter(connection: Connection, finished: Finished) -> None:
    if finished.game.winner is not None:
        for chair in finished.chairs.values():
            schooling.finish_lesson(connection, chair.player, COACHED_GAME, finished.at)
