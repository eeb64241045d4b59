"""Which deals a visitor gets on a day, and whether their result is ranked."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Final

from sqlalchemy import Connection, select

from klaverjas.players.tokens import hash_of
from klaverjas.players.visitor import Visitor
from klaverjas.rules.game import GameSettings
from klaverjas.store import tallies
from klaverjas.store.connecting.upsert import upsert_into
from klaverjas.store.schema import daily_boards, daily_entries
from klaverjas.tables.deal_sources import SharedBoard, new_secret
from klaverjas.tables.notices import DeclinedError

DEALS: Final = 8
SETTINGS: Final = GameSettings(duplicate=DEALS)
DAYS_BACK: Final = 365
# After midnight, for those in mid-play. Then the day closes, and its cards are published.
TIME_TO_FINISH: Final = timedelta(hours=1)

_DAY: Final = timedelta(days=1)


@dataclass(frozen=True)
class Day:
    date: date
    board: SharedBoard
    is_today: bool
    is_closed: bool


def today(now: datetime, zone: tzinfo) -> date:
    return now.astimezone(zone).date()


def day_of(connection: Connection, visitor: Visitor, wanted: date, now: datetime, zone: tzinfo) -> Day:
    """Its deals are shuffled when they are first asked for."""
    age = (today(now, zone) - wanted).days
    if not 0 <= age <= DAYS_BACK:
        raise DeclinedError("no-such-day", f"there are deals for today and the {DAYS_BACK} days before")
    # Guests have their own, or a private window would show a member the cards beforehand.
    name = f"{'guests' if visitor.kind == 'guest' else 'members'}/{wanted}"
    stored = select(daily_boards).filter_by(id=name)
    if (row := connection.execute(stored).first()) is None:
        closes_at = datetime.combine(wanted + _DAY, time(), zone) + TIME_TO_FINISH
        new = {"id": name, "secret": new_secret(), "closes_at": closes_at, "entries": 0}
        connection.execute(upsert_into(connection, daily_boards).values(new).on_conflict_do_nothing())
        row = connection.execute(stored).one()
    is_closed = row.closes_at <= now
    return Day(wanted, SharedBoard(row.secret, row.closes_at, name), age == 0 and not is_closed, is_closed)


def may_begin(connection: Connection, player: str, day: Day, now: datetime) -> bool:
    if not day.is_today:
        return day.is_closed
    has_entry = connection.scalar(
        select(daily_entries.c.board).filter_by(player=player, board=day.board.name)
    )
    return not has_entry and not tallies.full_until(connection, _mark(player, day), 1, now)


def admit(connection: Connection, player: str, day: Day, now: datetime) -> None:
    """Once, until the day has closed. The tally remembers that even if the player erases their record."""
    if not (day.is_today or day.is_closed):
        raise DeclinedError("no-such-day", "that day takes no more players, and has not closed yet")
    if not may_begin(connection, player, day, now):
        raise DeclinedError("played-already", "the deals of the day are played once")
    if not day.is_closed:
        tallies.count(connection, _mark(player, day), now, day.board.sealed_until)


def streak_of(connection: Connection, player: str, day: date) -> int:
    """Days in a row with an entry, up to this day or the one before."""
    boards = connection.scalars(select(daily_entries.c.board).filter_by(player=player))
    played = {date.fromisoformat(board.partition("/")[2]) for board in boards}
    last, streak = day if day in played else day - _DAY, 0
    while last - streak * _DAY in played:
        streak += 1
    return streak


def _mark(player: str, day: Day) -> str:
    return hash_of(f"daily {player} {day.date}")
