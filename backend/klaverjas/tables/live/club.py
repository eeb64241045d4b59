"""The people who are connected to this process right now, and the tables that they are at."""

import logging
import secrets
import time
from collections import Counter
from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar

from sqlalchemy import Connection

from klaverjas import metrics
from klaverjas.players.credentials import guests
from klaverjas.rules.events import Event
from klaverjas.rules.game import GameSettings
from klaverjas.settings import DEFAULT_CONNECTIONS_PER_ADDRESS, DEFAULT_MOST_TABLES
from klaverjas.store.connecting import broadcast
from klaverjas.store.connecting.database import StoreError
from klaverjas.store.connecting.transactions import transact
from klaverjas.tables import links, opening, storage
from klaverjas.tables.figures import Guest, free_figure
from klaverjas.tables.live import company
from klaverjas.tables.live.audience import DRAWN
from klaverjas.tables.live.gallery import MOST_WATCHERS
from klaverjas.tables.live.services import Services
from klaverjas.tables.live.table import Table
from klaverjas.tables.live.visit import Visit
from klaverjas.tables.notices import DeclinedError, Dismissed, DismissedError, Paused, Vacant, cast_for
from klaverjas.tables.state import Chair, TableState
from klaverjas.tables.terms import Terms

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
        self.tables: dict[str, Table] = {}  # those in memory, by id
        self._most_tables = most_tables
        self._connections_per_address = connections_per_address
        self._visits: dict[tuple[str, str], Visit] = {}  # by place
        self._networks: Counter[str | None] = Counter()
        self._tables_being_opened = 0
        self._listener = broadcast.Listener(services.database, services.process, services.listen_url)
        metrics.TABLES.set_function(lambda: len(self.tables))
        metrics.CONNECTIONS.set_function(lambda: len(self._visits))

    async def enter(self, visit: Visit) -> None:
        """Gives the visitor's seat to this connection, and tells an older one so."""
        visit.id = self.services.process + secrets.token_hex(8)
        if visit.token is not None:
            linked_id = links.id_in(visit.token) or await transact(
                self.services.database, links.table_of, visit.token
            )
            if linked_id is None:
                raise DismissedError("no-table")
            visit.linked_id = linked_id
        present = self._visits.get(visit.place)
        if present and present.supersedes(visit.attempt):
            raise DismissedError("taken-over")
        self._take_over_from(present)
        if visit.network and self._networks[visit.network] >= self._connections_per_address:
            raise DismissedError("too-many-connections")
        if len(self._visits) >= MOST_CONNECTIONS:
            raise DismissedError("club-full")
        self._visits[visit.place] = visit
        self._networks[visit.network] += 1

        await self._listener.follow(*filter(None, visit.place))
        found = await transact(self.services.database, self._announce_and_find, visit)
        if not self._is_present(visit):
            return
        if found is None and visit.token is not None:
            raise DismissedError("no-table")
        if not (found and self._is_under_way(found)) and self._is_full():
            raise DismissedError("club-full")
        if found:
            self._check_watcher(visit, found)
            await self._seat(visit, found).arrive(visit)
        else:
            visit.tell(Vacant(cast_for(visit.kind, self.services.cast), visit.draw_commitment(None)))

    def leave(self, visit: Visit) -> None:
        self._unseat(visit)
        if self._is_present(visit):
            del self._visits[visit.place]
            self._listener.unfollow(*filter(None, visit.place))
            self._networks[visit.network] -= 1
            if not self._networks[visit.network]:
                del self._networks[visit.network]

    def table_of(self, visit: Visit) -> Table:
        """The visitor's own table: no request can name another."""
        if (table := self.tables.get(visit.table_id or "")) is None:
            raise DeclinedError("no-game", "you are not at a table")
        return table

    def copy_of(self, state: TableState) -> Table:
        """It stays in memory until it has had a listener or work to do, and has none left."""
        if state.id not in self.tables:
            self.tables[state.id] = Table(state, self.services, self._forget)
            if state.terms.is_shared:
                self._listener.follow(state.id).add_done_callback(lambda _: self._read_anew(state.id))
        self.tables[state.id].catch_up(state)
        return self.tables[state.id]

    def load(self, connection: Connection, table_id: str) -> TableState | None:
        copy = self.tables.get(table_id)
        return storage.load(connection, table_id, copy.state if copy else None)

    async def open_own(
        self,
        visit: Visit,
        terms: Terms,
        settings: GameSettings,
        replacing: str | None,
        salt: str | None = None,
        admit: Callable[[Connection], None] = lambda _: None,
    ) -> None:
        """The table that the visitor comes back to for this game, in place of the one they had.

        `admit` may decline, in the same transaction.
        """
        if visit.token is not None:
            raise DeclinedError("wrong-phase", "leave this table before you start a game of your own")
        services, now = self.services, self.services.now()
        secret, salts = visit.draw_secret(replacing), [salt] if salt else []
        table = opening.lay(terms, settings, {0: Chair(visit.player, now)}, now, secret=secret, salts=salts)
        known = left.state if (left := self.tables.get(visit.table_id or "")) else None

        def store(connection: Connection) -> None:
            admit(connection)
            opening.open_own(connection, table, visit.slot, replacing, services.handlers, known)
            broadcast.announce(connection, process=services.process, player=visit.player, began=table.id)

        try:
            await self._open(visit, store)
        except storage.ConflictError:
            self._look_again(visit.player)
            raise DeclinedError("stale", "that is not the game you are playing") from None
        except StoreError:
            self._look_again(visit.player)
            raise
        # A newer connection may have come in meanwhile; the game is theirs then.
        newest = self._visits.get(visit.place)
        if newest and newest.slot == visit.slot:
            self._seat(newest, table, DRAWN if newest is visit else ())

    async def open_by_link(
        self, visit: Visit, terms: Terms, settings: GameSettings, name: str, wish: Guest | None = None
    ) -> str:
        now = self.services.now()
        table = opening.lay(
            terms, settings, {0: Chair(visit.player, now, name, figure=free_figure(0, (), wish))}, now
        )
        return await self._open(visit, lambda connection: opening.open_by_link(connection, table))

    async def follow_news(self) -> None:
        """Keeps this process in step with the others, and tells everyone when the database is away."""
        process = self.services.process
        async for news in self._listener.news():
            if isinstance(news, str):
                self._set_paused(news == "away")
            elif "table" in news:
                if (table := self.tables.get(news["table"])) and news.get("process") != process:
                    company.hear(table, news)
            elif "began" in news:
                if news.get("process") != process:
                    self._look_again(news["player"])
            elif visit := self._visits.get((news.get("player", ""), news.get("link", ""))):
                if news.get("visit") == visit.id:
                    visit.is_announced = True
                elif visit.supersedes(news.get("attempt", "")):
                    continue
                elif visit.is_announced and news.get("process") != process:
                    self._take_over_from(visit)

    def _read_anew(self, table_id: str) -> None:
        """It may have changed after it was read, and before it was followed."""
        if self._listener.is_running and (table := self.tables.get(table_id)):
            table.refresh_soon()

    def _look_again(self, player: str) -> None:
        """A new game may have been stored without this connection hearing of it."""

        async def look() -> None:
            if (visit := self._visits.get((player, ""))) is None:
                return
            at = visit.table_id
            found = await transact(self.services.database, self._find, visit)
            if found and found.id != at and self._is_present(visit) and visit.table_id == at:
                self._seat(visit, found)

        if (player, "") in self._visits:
            self.services.tasks.start(look)

    def _set_paused(self, paused: bool) -> None:
        if paused != self.is_paused:
            log.warning("The database is away; games are paused" if paused else "The database is back")
            self.is_paused = paused
            for visit in self._visits.values():
                visit.tell(Paused(paused))
        if not paused:
            for visit in self._visits.values():
                visit.is_announced |= visit.table_id is not None
            for table in self.tables.values():
                table.refresh_soon()

    def _announce_and_find(self, connection: Connection, visit: Visit) -> TableState | None:
        process = self.services.process
        broadcast.announce(
            connection,
            process=process,
            player=visit.player,
            link=visit.linked_id,
            visit=visit.id,
            attempt=visit.attempt,
        )
        return self._find(connection, visit)

    def _find(self, connection: Connection, visit: Visit) -> TableState | None:
        table_id = visit.linked_id or storage.find(connection, owner=visit.player, slot=visit.slot)
        found = self.load(connection, table_id) if table_id else None
        return found if found and visit.is_let_in(found, self.services.has_open_tables) else None

    def _check_watcher(self, visit: Visit, table: TableState) -> None:
        """Whoever has a chair sits. Where there is none to be had, whoever comes watches."""
        visit.watches = table.chair_of(visit.player) is None and (
            visit.watches or table.terms.sitters != "anyone"
        )
        if visit.watches and not table.takes_watchers:
            raise DismissedError("no-watchers")
        copy = self.tables.get(table.id)
        if visit.watches and copy and (copy.audience.watchers_here() or 0) >= MOST_WATCHERS:
            raise DismissedError("no-watchers")

    async def _open(self, visit: Visit, work: Callable[[Connection], T]) -> T:
        """Someone who has just been playing may always go on to the next game."""
        if not self._is_present(visit):
            raise DeclinedError("no-game", "another connection has taken over")
        table = self.tables.get(visit.table_id or "")
        if not (table and _is_in_use(table)) and self._is_full():
            raise DismissedError("club-full")

        def counted(connection: Connection) -> T:
            opening.count_new_table(connection, visit.player, visit.network, self.services.now())
            guests.enrol(connection, visit.visitor, self.services.now())
            return work(connection)

        self._tables_being_opened += 1
        try:
            return await transact(self.services.database, counted)
        finally:
            self._tables_being_opened -= 1

    def _is_full(self) -> bool:
        room = self._most_tables - self._tables_being_opened
        return len(self.tables) >= room and sum(map(_is_in_use, self.tables.values())) >= room

    def _is_under_way(self, table: TableState) -> bool:
        copy = self.tables.get(table.id)
        return bool(copy and copy.is_wanted) or self.services.now() - table.waiting_since < UNDER_WAY

    def _is_present(self, visit: Visit) -> bool:
        return self._visits.get(visit.place) is visit

    def _take_over_from(self, older: Visit | None) -> None:
        if older:
            self.leave(older)
            older.tell(Dismissed("taken-over"))

    def _seat(self, visit: Visit, state: TableState, events: tuple[Event, ...] = ()) -> Table:
        self._unseat(visit)
        table = self.copy_of(state)
        visit.table_id, visit.kind = state.id, state.game.settings.game
        table.listen(visit, events if table.state is state else ())
        return table

    def _unseat(self, visit: Visit) -> None:
        table, visit.table_id = self.tables.get(visit.table_id or ""), None
        if table:
            table.stop_listening(visit)

    def _forget(self, table: Table) -> None:
        if self.tables.get(table.state.id) is table:
            del self.tables[table.state.id]
            if table.state.terms.is_shared:
                self._listener.unfollow(table.state.id)


def _is_in_use(table: Table) -> bool:
    return table.is_wanted and time.monotonic() - table.active_at < _IDLE_SECONDS
