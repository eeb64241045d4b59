"""A whole competition as its pages show it, worked out once for each change."""

import threading
from dataclasses import dataclass, field, replace
from datetime import date

from cachetools import LRUCache
from sqlalchemy import Engine, Executable, bindparam, select

from klaverjas.competitions import reading, standings
from klaverjas.competitions.model import Competition, Entrant, Evening
from klaverjas.competitions.refusals import MissingError
from klaverjas.competitions.standings import Line
from klaverjas.store.connecting.database import long_read
from klaverjas.store.schema import competitions, entrants

_KEPT = 32
_STAMP = select(*competitions.c["id", "edition", "organiser"])
_BY_ID = _STAMP.where(competitions.c.id == bindparam("key"))
_BY_OWN_LINK = _STAMP.join(entrants).where(entrants.c.token == bindparam("key"))


@dataclass(frozen=True)
class Season:
    competition: Competition
    evenings: list[Evening]  # the oldest first
    _lines: dict[Evening | None, list[Line]] = field(default_factory=dict)  # None for the season's

    @property
    def lines(self) -> list[Line]:
        if None not in self._lines:
            self._lines[None] = standings.of_season(self.competition, self.evenings)
        return self._lines[None]

    def lines_of(self, evening: Evening) -> list[Line]:
        if evening not in self._lines:
            self._lines[evening] = standings.of_evening(self.competition, evening)
        return self._lines[evening]

    def evening(self, evening_id: str) -> Evening:
        for evening in self.evenings:
            if evening.id == evening_id:
                return evening
        raise MissingError

    def tonight(self, today: date) -> Evening | None:
        """Today's, also past midnight. Otherwise one that is being caught up on, or the nearest."""

        def remoteness(evening: Evening) -> tuple[object, ...]:
            days, is_on = (today - evening.day).days, bool(evening.drawn) and not evening.is_over
            is_now = days == 0 or (days == 1 and is_on)
            return not is_now, not (is_on and days >= 0), days < 0, abs(days), evening.is_over

        begun = [evening for evening in reversed(self.evenings) if evening.drawn or evening.day == today]
        return min(begun, key=remoteness, default=None)

    def after(self, competition: Competition, evenings: list[Evening]) -> "Season":
        """What has been worked out is kept, as far as the change leaves it as it was."""
        if replace(competition, edition=self.competition.edition) != self.competition:
            return Season(competition, evenings)
        lines = {each: self._lines[each] for each in evenings if each in self._lines}
        is_same = [each for each in evenings if each.is_over] == [
            each for each in self.evenings if each.is_over
        ]
        return Season(
            competition, evenings, lines | ({None: self.lines} if is_same and None in self._lines else {})
        )


class Seasons:
    def __init__(self, database: Engine) -> None:
        self._database = database
        self._kept: LRUCache[str, Season] = LRUCache(_KEPT)
        # A change makes every phone in the hall ask at once, and one reading serves them all.
        self._reading = threading.Lock()

    def of(self, competition_id: str) -> Season:
        return self._found_by(_BY_ID, competition_id)

    def of_own_link(self, token: str) -> tuple[Season, Entrant]:
        season = self._found_by(_BY_OWN_LINK, token)
        return season, next(each for each in season.competition.people if each.token == token)

    def _found_by(self, stamp: Executable, key: str) -> Season:
        with self._reading, long_read(self._database) as connection:
            if (stored := connection.execute(stamp, {"key": key}).first()) is None:
                raise MissingError
            kept = self._kept.pop(stored.id, None)
            if kept is None or stored[1:] != (kept.competition.edition, kept.competition.organiser):
                competition = reading.competition(connection, stored.id)
                evenings = reading.evenings(connection, stored.id, kept.evenings if kept else ())
                kept = kept.after(competition, evenings) if kept else Season(competition, evenings)
            self._kept[stored.id] = kept
            return kept
