"""A whole competition as its pages show it, worked out once for each change."""

import threading
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from cachetools import LRUCache
from sqlalchemy import Engine, select

from klaverjas.competitions import reading, standings
from klaverjas.competitions.model import Competition, Evening
from klaverjas.competitions.refusals import MissingError
from klaverjas.competitions.standings import Line
from klaverjas.store.connecting.database import long_read
from klaverjas.store.schema import competitions

_KEPT = 32


@dataclass(frozen=True)
class Season:
    competition: Competition
    evenings: list[Evening]  # the oldest first
    _lines: dict[Evening, list[Line]] = field(default_factory=dict)

    @cached_property
    def lines(self) -> list[Line]:
        return standings.of_season(self.competition, self.evenings)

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
        """The last that has begun or whose day has come. Those that are planned for later wait."""
        begun = (evening for evening in reversed(self.evenings) if evening.drawn or evening.day == today)
        return next(begun, None)


class Seasons:
    def __init__(self, database: Engine) -> None:
        self._database = database
        self._kept: LRUCache[str, Season] = LRUCache(_KEPT)
        # A change makes every phone in the hall ask at once, and one reading serves them all.
        self._reading = threading.Lock()

    def of(self, competition_id: str) -> Season:
        with self._reading, long_read(self._database) as connection:
            stamp = select(*competitions.c["edition", "organiser"]).filter_by(id=competition_id)
            stored, kept = connection.execute(stamp).first(), self._kept.pop(competition_id, None)
            if kept is None or stored != (kept.competition.edition, kept.competition.organiser):
                competition = reading.competition(connection, competition_id)
                kept = Season(
                    competition, reading.evenings(connection, competition_id, kept.evenings if kept else ())
                )
            self._kept[competition_id] = kept
            return kept
