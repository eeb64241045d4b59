"""All that can listen to the end of a game, by the name that a table's terms give it."""

from datetime import tzinfo
from functools import partial

from klaverjas.results import board, booms, daily, history, ratings, school
from klaverjas.tables.finished import Handlers


def club_handlers(zone: tzinfo) -> Handlers:
    return {
        "history": history.enter,
        "board": partial(board.enter, zone=zone),
        "school": school.enter,
        "rating": ratings.enter,
        "daily": daily.enter,
        "evening": booms.enter,
    }
