"""This process's copy of one table. A change is checked, then committed, and only then told.

The database holds the truth. Other processes may have copies of a shared table, so its changes are announced.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import TypeAlias

from sqlalchemy import Connection

from klaverjas import metrics
from klaverjas.players.credentials import guests
from klaverjas.players.visitor import Visitor
from klaverjas.rules.events import Event
from klaverjas.rules.seats import Seat
from klaverjas.rules.view import seat_view
from klaverjas.store.connecting.broadcast import Announcement, announce
from klaverjas.store.connecting.database import StoreError
from klaverjas.store.connecting.transactions import transact
from klaverjas.store.games import Entry
from klaverjas.store.players import sessions
from klaverjas.tables import steps, storage
from klaverjas.tables.changes import chairs, deadlines, play
from klaverjas.tables.live.audience import Audience
from klaverjas.tables.live.services import Services
from klaverjas.tables.live.visit import Visit
from klaverjas.tables.notices import DeclinedError, DismissedError
from klaverjas.tables.state import TableState

Change: TypeAlias = Callable[[TableState, datetime], TableState]


class Table:
    def __init__(self, state: TableState, services: Services, on_idle: Callable[["Table"], None]) -> None:
        self.state = state
        self.active_at = time.monotonic()
        self._services = services
        self._on_idle = on_idle
        self.audience = Audience(state.id, services)
        self._lock = asyncio.Lock()
        self._tasks: dict[str, asyncio.Task[None]] = {}  # by what they do
        self._is_gone = self._is_behind = False
        self._plays_computers = not state.terms.is_shared

    @property
    def is_wanted(self) -> bool:
        return not self._is_gone and (bool(self.audience.visits) or deadlines.goes_on(self.state))

    def listen(self, visit: Visit, events: tuple[Event, ...] = ()) -> None:
        self.audience.add(visit, self.state, events)
        self._wake_computers()

    def stop_listening(self, visit: Visit) -> None:
        self.audience.remove(visit)
        if self.state.terms.is_shared and not visit.watches:
            self._start(visit.id, lambda: self.see_out(visit.id))
        self._leave_memory_if_idle()

    async def arrive(self, visit: Visit) -> None:
        if self.state.terms.is_shared and not visit.watches:
            await self.change_afresh(lambda table, now: chairs.arrive(table, visit.player, visit.id, now))

    async def see_out(self, visit_id: str) -> None:
        await self.change_afresh(lambda table, now: chairs.depart(table, visit_id, now))

    async def change(
        self, change: Change, newcomer: Visitor | None = None, session: str | None = None
    ) -> bool:
        """Stores and tells the change, or raises a DeclinedError or StoreError. It may be called again.

        False if there was nothing to change. If the session with that hash has ended, a DismissedError.
        """
        try:
            async with self._lock:
                while (after := self._changed(change)) != self.state:
                    with suppress(storage.ConflictError):
                        await self._commit(replace(after, version=after.version + 1), newcomer, session)
                        return True
                    await self.refresh()
                return False
        finally:
            self._leave_memory_if_idle()

    async def change_afresh(self, change: Change, newcomer: Visitor | None = None) -> None:
        """For a change that a copy which lags could wrongly refuse, or find needless."""
        with suppress(DeclinedError):
            if await self.change(change, newcomer):
                return
        await self.refresh()
        if not self._is_gone:
            await self.change(change, newcomer)

    async def refresh(self) -> None:
        state = await transact(self._services.database, storage.load, self.state.id, self.state)
        if state is not None:
            self.catch_up(state)
            return
        self._is_gone = True
        for visit in list(self.audience.visits.values()):
            self.audience.send_away(visit, "moved" if self.state.terms.pair_for else "no-table")

    def refresh_soon(self) -> None:
        """Catches up with what was written elsewhere, as soon as the database answers."""
        self._is_behind = True
        self._start("refresh", self._refresh_while_behind)

    def hear(self, news: Announcement) -> None:
        """Of a change that another process has stored."""
        if state := steps.after_hearing(self.state, news):
            self.catch_up(state)
        else:
            self.refresh_soon()

    def catch_up(self, state: TableState) -> None:
        if state.version > self.state.version:
            if state.terms.is_shared and state.moment != self.state.moment and not self._lock.locked():
                self._plays_computers = False
            self._follow(state)

    def is_seeing_to(self, now: datetime) -> bool:
        """Whether what is due is under way here: it is attended to, or a computer player is thinking."""
        state, busy = self.state, {name for name, task in list(self._tasks.items()) if not task.done()}
        is_thinking = "play" in busy and state.due_at == deadlines.computer_turn(state)
        others = deadlines.stand_ins(state, self._services.patience).values()
        return "attend" in busy or (is_thinking and all(due > now for due in others))

    def attend(self, first: Callable[["Table"], Awaitable[None]]) -> None:
        """Does what is due, in the background."""

        async def meet_deadlines() -> None:
            await first(self)
            await self.change_afresh(lambda table, now: deadlines.meet(table, self._services.patience, now))
            if (due := deadlines.computer_turn(self.state)) and due <= self._services.now():
                self._plays_computers = True
                self._wake_computers()

        self._start("attend", meet_deadlines)

    def _changed(self, change: Change) -> TableState:
        if self._is_gone:
            raise DeclinedError("stale", "this table is no more")
        now = self._services.now()
        return deadlines.settled(change(self.state, now), self._services.patience, now)

    async def _commit(self, after: TableState, newcomer: Visitor | None, session: str | None) -> None:
        before, services = self.state, self._services

        def write(connection: Connection) -> None:
            if session and (ended := sessions.endings_among(connection, [session], services.now())):
                raise DismissedError(ended[session])
            if newcomer:
                guests.enrol(connection, newcomer, services.now())
            storage.save(connection, before, after, services.handlers)
            if after.terms.is_shared:
                announce(connection, process=services.process, table=after.id)

        try:
            is_step = not newcomer and steps.is_step(before, after)
            if not (
                is_step and await services.steps.add(steps.Step(before, after, services.process, session))
            ):
                await transact(services.database, write)
        except StoreError:
            self.refresh_soon()  # the commit may have got through, with only its answer lost
            raise
        if after.log and after.moment != before.moment:
            metrics.MOVES.labels(after.log[-1].author).inc()
        self._plays_computers = True
        if after.version > self.state.version:
            self._follow(after)
        self._wake_computers()

    def _follow(self, state: TableState) -> None:
        before, self.state = self.state, state
        if state.moment != before.moment:
            self.active_at = time.monotonic()
        self.audience.follow(before, state)
        if state.due_at:
            self._services.alarm.ring_within((state.due_at - self._services.now()).total_seconds())
        if state.terms.is_shared and self._with_those_present(state) != state:
            self._start("stay", lambda: self.change(lambda table, _: self._with_those_present(table)))
        self._wake_computers()

    def _with_those_present(self, table: TableState) -> TableState:
        """A connection that its page gave up may reach another process late, take the chair, and leave."""
        for visit in self.audience.visits.values():
            if not visit.watches:
                table = chairs.stay(table, visit.player, visit.id)
        return table

    async def _refresh_while_behind(self) -> None:
        while self._is_behind:
            self._is_behind = False
            try:
                await self.refresh()
            except StoreError:
                self._is_behind = self.is_wanted
                raise

    def _computer_to_move(self) -> Seat | None:
        return play.computer_to_move(self.state) if self._plays_computers and self.is_wanted else None

    def _wake_computers(self) -> None:
        if self._computer_to_move() is not None:
            self._start("play", self._play_computers)

    async def _play_computers(self) -> None:
        while (seat := self._computer_to_move()) is not None:
            with suppress(DeclinedError):
                await self._play_computer(seat)

    async def _play_computer(self, seat: Seat) -> None:
        asked, began = self.state, time.monotonic()
        entry = await self._computers_move(asked, seat)

        def play_it(table: TableState, now: datetime) -> TableState:
            is_still_asked = table.moment == asked.moment and play.computer_to_move(table) == seat
            return play.act(table, entry, now) if is_still_asked and self.is_wanted else table

        await self.change(play_it)
        metrics.BOT_ANSWER_SECONDS.observe(time.monotonic() - began)

    async def _computers_move(self, table: TableState, seat: Seat) -> Entry:
        if answer := play.needless_answer(table):
            return Entry(answer, "person")
        view, level = seat_view(table.game, seat), play.level_of(table, seat)
        terms = table.terms
        move = await self._services.bots.take_turn(
            view, level, patient=terms.full_strength, steady=terms.steady
        )
        return Entry(move.action, move.author)

    def _start(self, name: str, work: Callable[[], Awaitable[object]]) -> None:
        """Unless that work is under way already."""
        if name not in self._tasks or self._tasks[name].done():
            self._tasks[name] = self._services.tasks.start(work)
            self._tasks[name].add_done_callback(lambda _: self._leave_memory_if_idle())

    def _leave_memory_if_idle(self) -> None:
        self._tasks = {name: task for name, task in self._tasks.items() if not task.done()}
        if not (self.audience.visits or self._tasks or self._lock.locked()):
            self._on_idle(self)
