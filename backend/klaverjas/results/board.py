"""The monthly scoreboard: which games count, and who is on it."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo

from sqlalchemy import Connection

from klaverjas.catalogue import worded
from klaverjas.players.errors import AccountError
from klaverjas.players.lookalikes import Namesakes
from klaverjas.players.visitor import Visitor
from klaverjas.rules.game import GameSettings
from klaverjas.rules.seats import team_of
from klaverjas.store import scores
from klaverjas.store.players import people
from klaverjas.store.scores import Score
from klaverjas.tables.finished import Finished

PLACES = 10
# Compared as a whole, so that any setting added later counts only at its default.
_COUNTING = GameSettings(target=1500, level="master")


@dataclass(frozen=True)
class Board:
    month: str
    entries: list[Score]
    # The nearest months worth turning to.
    earlier: str | None
    later: str | None


def month_of(moment: datetime, zone: tzinfo) -> str:
    return f"{moment.astimezone(zone):%Y-%m}"


def checked_month(text: str) -> str:
    if not re.fullmatch(r"[1-9][0-9]{3}-(0[1-9]|1[0-2])", text):
        raise AccountError(worded("accounts.month", text=repr(text[:20])))
    return text


def counts(visitor: Visitor, settings: GameSettings) -> bool:
    """For a game that the visitor plays alone."""
    return visitor.kind != "guest" and settings == _COUNTING


def enter(connection: Connection, finished: Finished, zone: tzinfo) -> None:
    """Won or lost, but not given up."""
    if finished.game.winner is None:
        return
    totals, month = finished.game.totals, month_of(finished.at, zone)
    for seat, chair in finished.chairs.items():
        own = team_of(seat)
        scores.add(
            connection, finished.game_id, chair.player, month, (totals[own], totals[1 - own]), finished.at
        )


def board_of(connection: Connection, month: str | None, now: datetime, zone: tzinfo) -> Board:
    this_month = month_of(now, zone)
    month = checked_month(month) if month else this_month
    later = (scores.month_after(connection, month) or this_month) if month < this_month else None
    entries = scores.best_of_month(connection, month, PLACES)
    if any(entry.kind != "vip" for entry in entries):
        vips = Namesakes(people.vip_names(connection))
        entries = [
            each if each.kind == "vip" else replace(each, name=vips.set_apart(each.name)) for each in entries
        ]
    return Board(month, entries, scores.month_before(connection, month), later)


def find(connection: Connection, game_id: str) -> Score:
    found = scores.ranked(connection, game_id=game_id) if game_id.isalnum() else []
    if not found:
        raise AccountError(worded("accounts.noScore", id=repr(game_id)))
    return found[0]


def remove(connection: Connection, game_id: str) -> None:
    scores.remove(connection, find(connection, game_id).game_id)
