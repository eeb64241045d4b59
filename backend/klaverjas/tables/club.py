"""The people who are in the club right now, and the tables they sit at."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from klaverjas.accounts.visitor import Visitor
from klaverjas.rules.actions import Draw
from klaverjas.rules.course import Kind
from klaverjas.rules.events import Event, Milestone
from klaverjas.rules.game import GameSettings, Level, new_game
from klaverjas.rules.seats import Seat
from klaverjas.store import games
from klaverjas.store.games import ConflictError, Entry, StoredGame
from klaverjas.store.transactions import transact
from klaverjas.tables import journal
from klaverjas.tables.notices import DeclinedError, Dismissed, Update, Vacant, cast_for
from klaverjas.tables.table import Services, Table, new_seed

_HOST_SEAT = 0


@dataclass(eq=False)
class Visit:
    """One connection of one visitor."""

    visitor: Visitor
    tell: Callable[[Update | Vacant | Dismissed], None]
    kind: Kind = "klaverjassen"
    table: Table | None = None

    def seated_at(self, game_id: str) -> tuple[Table, Seat]:
        """The visitor's own table and seat: no request can name another."""
        if self.table is None:
            raise DeclinedError("no-game", "you are not at a table")
        if self.table.id != game_id:
            raise DeclinedError("stale", "that is not the game you are playing")
        return self.table, self.table.seat_of(self.visitor.player)


class Club:
    def __init__(self, services: Services) -> None:
        self.services = services
        self._visits: dict[str, Visit] = {}
        self._tables: dict[str, Table] = {}

    async def enter(self, visit: Visit) -> None:
        """Gives the visitor's seat to this connection, and tells an older one so."""
        player = visit.visitor.player
        if older := self._visits.get(player):
            self.leave(older)
            older.tell(Dismissed("taken-over"))
        self._visits[player] = visit
        self._seat(visit, await transact(self.services.database, _current_game, player, visit.kind))

    def leave(self, visit: Visit) -> None:
        self._unseat(visit)
        if self._is_present(visit):
            del self._visits[visit.visitor.player]

    async def new_game(self, visit: Visit, replacing: str | None, level: Level) -> None:
        """Naming the game that it replaces keeps a double click from starting two."""
        player, database = visit.visitor.player, self.services.database
        if not self._is_present(visit):
            raise DeclinedError("no-game", "another connection has taken over")
        # Klaberjass is the same for everyone: to 500, against a master.
        is_klaberjass = visit.kind == "klaberjass"
        settings = (
            GameSettings(game=visit.kind) if is_klaberjass else GameSettings(visit.visitor.target, level)
        )
        try:
            stored = await transact(database, _start_game, player, replacing, settings, self.services.now())
        except ConflictError:
            raise DeclinedError("stale", "that is not the game you are playing") from None
        # A newer connection may have come in meanwhile; the game is theirs then.
        if (newest := self._visits.get(player)) and newest.kind == visit.kind:
            self._seat(newest, stored, (Milestone("drawn"),))

    def _is_present(self, visit: Visit) -> bool:
        return self._visits.get(visit.visitor.player) is visit

    def _seat(self, visit: Visit, stored: StoredGame | None, events: tuple[Event, ...] = ()) -> None:
        if not self._is_present(visit):
            return
        self._unseat(visit)
        if stored is None:
            visit.tell(Vacant(cast_for(visit.kind, self.services.cast)))
            return
        if stored.id not in self._tables:
            self._tables[stored.id] = Table(stored, self.services)
        visit.table = self._tables[stored.id]
        visit.table.listen(visit.table.seat_of(visit.visitor.player), visit.tell, events)

    def _unseat(self, visit: Visit) -> None:
        table, visit.table = visit.table, None
        if table:
            table.stop_listening(table.seat_of(visit.visitor.player))
            if not table.is_watched:
                self._tables.pop(table.id, None)


def _current_game(connection: Connection, player: str, kind: Kind) -> StoredGame | None:
    game_id = games.current_game_id(connection, player, kind)
    return games.load(connection, game_id) if game_id else None


def _start_game(
    connection: Connection, player: str, replacing: str | None, settings: GameSettings, now: datetime
) -> StoredGame:
    if replacing and games.current_game_id(connection, player, settings.game):
        games.leave(connection, player, replacing, now)
    stored = games.create(connection, settings, {_HOST_SEAT: player}, now)
    draw = Draw(new_seed())
    return journal.write(connection, stored, Entry(draw, "chance"), new_game(settings).after(draw), now)
