"""The people who are connected to this process right now, and the tables they sit at."""

import logging
import secrets
import time
from collections import Counter
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from klaverjas import metrics
from klaverjas.players.tokens import hash_of
from klaverjas.rules.events import Event, Milestone
from klaverjas.rules.game import GameSettings
from klaverjas.settings import DEFAULT_CONNECTIONS_PER_ADDRESS, DEFAULT_MOST_TABLES
from klaverjas.store import broadcast, parties
from klaverjas.store.database import StoreError
from klaverjas.store.games import ConflictError, StoredGame
from klaverjas.store.parties import Party
from klaverjas.store.transactions import transact
from klaverjas.tables import opening
from klaverjas.tables.friends import FriendsTable
from klaverjas.tables.notices import DeclinedError, Dismissed, DismissedError, Paused, Vacant, cast_for
from klaverjas.tables.services import Services
from klaverjas.tables.table import Table
from klaverjas.tables.visit import Visit, new_process

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_CONNECTIONS = 10_000
# A table without an action for this long takes up no room.
_IDLE_SECONDS = 120
# A game with an action this recently is under way, and may go on however full the club is.
UNDER_WAY = timedelta(minutes=10)


class Club:
    def __init__(
        self,
        services: Services,
        most_tables: int = DEFAULT_MOST_TABLES,
        connections_per_address: int = DEFAULT_CONNECTIONS_PER_ADDRESS,
    ) -> None:
        self.services = services
        self.is_paused = False
        self.process = new_process()
        self._most_tables = most_tables
        self._connections_per_address = connections_per_address
        self._visits: dict[str, Visit] = {}  # by player
        self._networks: Counter[str | None] = Counter()
        self._tables: dict[str, Table] = {}
        self._tables_being_opened = 0
        metrics.TABLES.set_function(lambda: len(self._tables))
        metrics.CONNECTIONS.set_function(lambda: len(self._visits))

    async def enter(self, visit: Visit) -> None:
        """Gives the visitor's seat to this connection, and tells an older one so."""
        visit.id = self.process + secrets.token_hex(8)
        present = self._visits.get(visit.player)
        if present and present.supersedes(visit.attempt):
            raise DismissedError("taken-over")
        self._take_over_from(present)
        if visit.network and self._networks[visit.network] >= self._connections_per_address:
            raise DismissedError("too-many-connections")
        if len(self._visits) >= MOST_CONNECTIONS:
            raise DismissedError("club-full")
        self._visits[visit.player] = visit
        self._networks[visit.network] += 1

        found = await transact(self.services.database, self._find_table, visit)
        if isinstance(found, Party) and (table := self._tables.get(found.key)):
            await table.refresh()  # a login changes a chair's player unannounced
        if not self._is_present(visit):
            return
        if found is None and visit.token is not None:
            raise DismissedError("no-table")
        if not (found and self._is_under_way(found)) and self._is_full():
            raise DismissedError("club-full")
        if isinstance(found, Party):
            await self._join(visit, found)
        elif found:
            self._seat(visit, found)
        else:
            visit.tell(Vacant(cast_for(visit.kind, self.services.cast)))

    def leave(self, visit: Visit) -> None:
        self._unseat(visit)
        if self._is_present(visit):
            del self._visits[visit.player]
            self._networks[visit.network] -= 1
            if not self._networks[visit.network]:
                del self._networks[visit.network]

    async def new_game(self, visit: Visit, replacing: str | None, settings: GameSettings) -> None:
        if visit.token is not None:
            raise DeclinedError("wrong-phase", "leave this table before you start a game of your own")

        def start(connection: Connection) -> StoredGame:
            stored = opening.start_solo(connection, visit.player, replacing, settings, self.services.now())
            broadcast.announce(connection, process=self.process, began=visit.player)
            return stored

        try:
            stored = await self._open(visit, start)
        except ConflictError:
            self._look_again(visit.player)
            raise DeclinedError("stale", "that is not the game you are playing") from None
        except StoreError:
            self._look_again(visit.player)
            raise
        # A newer connection may have come in meanwhile; the game is theirs then.
        newest = self._visits.get(visit.player)
        if newest and newest.kind == visit.kind and newest.token is None:
            self._seat(newest, stored, (Milestone("drawn"),))

    async def invite(self, visit: Visit, name: str, settings: GameSettings) -> str:
        return await self._open(
            visit,
            partial(opening.invite, host=visit.player, name=name, settings=settings, now=self.services.now()),
        )

    def tables_of_friends(self) -> list[FriendsTable]:
        return [table for table in self._tables.values() if isinstance(table, FriendsTable)]

    async def follow_news(self) -> None:
        """Keeps this process in step with the others, and tells everyone when the database is away."""
        async for news in broadcast.news(self.services.database, self.process):
            if isinstance(news, str):
                self._set_paused(news == "away")
            elif "table" in news:
                table = self._tables.get(news["table"])
                if isinstance(table, FriendsTable) and news.get("copy") != table.copy:
                    table.refresh_soon()
            elif "began" in news:
                if news.get("process") != self.process:
                    self._look_again(news["began"])
            elif visit := self._visits.get(news.get("player", "")):
                if news.get("visit") == visit.id:
                    visit.is_announced = True
                elif visit.supersedes(news.get("attempt", "")):
                    continue
                elif visit.is_announced and news.get("process") != self.process:
                    self._take_over_from(visit)

    def _look_again(self, player: str) -> None:
        """A new game may have been stored without this connection hearing of it."""

        async def look() -> None:
            visit = self._visits.get(player)
            if visit is None or visit.token is not None:
                return
            table = visit.table
            stored = await transact(self.services.database, opening.current_game, player, visit.kind)
            if (
                stored
                and stored.id != (table and table.id)
                and self._is_present(visit)
                and visit.table is table
            ):
                self._seat(visit, stored)

        if player in self._visits:
            self.services.errands.insist(look)

    def _set_paused(self, paused: bool) -> None:
        if paused != self.is_paused:
            log.warning("The database is away; games are paused" if paused else "The database is back")
            self.is_paused = paused
            for visit in self._visits.values():
                visit.tell(Paused(paused))
        if not paused:
            for visit in self._visits.values():
                visit.is_announced |= visit.table is not None
            for table in self._tables.values():
                table.refresh_soon()

    def _find_table(self, connection: Connection, visit: Visit) -> Party | StoredGame | None:
        broadcast.announce(
            connection, process=self.process, player=visit.player, visit=visit.id, attempt=visit.attempt
        )
        if visit.token is None:
            return opening.current_game(connection, visit.player, visit.kind)
        party = parties.load(connection, hash_of(visit.token))
        if party is None or party.game.occasion == "friends":
            return party
        return party.game if visit.player in party.game.players.values() else None

    async def _open(self, visit: Visit, work: Callable[[Connection], T]) -> T:
        """Someone who has just been playing may always go on to the next game."""
        if not self._is_present(visit):
            raise DeclinedError("no-game", "another connection has taken over")
        if not (visit.table and _is_in_use(visit.table)) and self._is_full():
            raise DismissedError("club-full")

        def counted(connection: Connection) -> T:
            opening.count_new_table(connection, visit.player, visit.network, self.services.now())
            return work(connection)

        self._tables_being_opened += 1
        try:
            return await transact(self.services.database, counted)
        finally:
            self._tables_being_opened -= 1

    def _is_full(self) -> bool:
        room = self._most_tables - self._tables_being_opened
        return len(self._tables) >= room and sum(map(_is_in_use, self._tables.values())) >= room

    def _is_under_way(self, found: Party | StoredGame) -> bool:
        if isinstance(found, Party) and found.key in self._tables:
            return True
        return found.touched_at is not None and self.services.now() - found.touched_at < UNDER_WAY

    def _is_present(self, visit: Visit) -> bool:
        return self._visits.get(visit.player) is visit

    def _take_over_from(self, older: Visit | None) -> None:
        if older:
            self.leave(older)
            older.tell(Dismissed("taken-over"))

    def _seat(self, visit: Visit, stored: StoredGame, events: tuple[Event, ...] = ()) -> None:
        self._unseat(visit)
        visit.table = self._tables[stored.id] = Table(stored, self.services)
        visit.table.listen(visit.player, visit.tell, events)

    async def _join(self, visit: Visit, party: Party) -> None:
        table = self._tables.get(party.key)
        if not isinstance(table, FriendsTable):
            table = self._tables[party.key] = FriendsTable(party, self.services)
        visit.table, visit.kind = table, party.game.settings.game
        table.listen(visit.player, visit.tell)
        await table.arrive(visit.player, visit.id)

    def _unseat(self, visit: Visit) -> None:
        table, visit.table = visit.table, None
        if table is None:
            return
        table.stop_listening(visit.player)
        if isinstance(table, FriendsTable):
            self.services.errands.insist(lambda: self._see_out(table, visit))
        if not table.is_watched:
            self._tables.pop(table.key, None)

    async def _see_out(self, table: FriendsTable, visit: Visit) -> None:
        await table.depart(visit.id)
        # A new copy of the table may have been made meanwhile, and SQLite would not tell it.
        if (current := self._tables.get(table.key)) and current is not table:
            current.refresh_soon()


def _is_in_use(table: Table) -> bool:
    return time.monotonic() - table.active_at < _IDLE_SECONDS
