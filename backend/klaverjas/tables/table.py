"""One live game. An action is checked by the rules, then committed, and only then told."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo

from sqlalchemy import Engine

from klaverjas.accounts import board
from klaverjas.bots.fallback import safe_move
from klaverjas.bots.pool import BotPool
from klaverjas.rules.actions import Deal, Swap
from klaverjas.rules.events import Event, events_between
from klaverjas.rules.game import Game, replay
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.seats import Seat
from klaverjas.rules.view import SeatView, seat_view
from klaverjas.settings import DEFAULT_TIMEZONE
from klaverjas.store import games
from klaverjas.store.database import StoreError
from klaverjas.store.games import ConflictError, Entry, StoredGame
from klaverjas.store.transactions import transact
from klaverjas.tables import journal
from klaverjas.tables.notices import Character, DeclinedError, Update, cast_for

log = logging.getLogger(__name__)

# A forced move takes as long as a hard one, so that a bot's timing says nothing about its cards.
_SHORTEST_TURN_MS = 350
_RETRY_SECONDS = 1.0


@dataclass(frozen=True)
class Services:
    """What every table in the club shares."""

    database: Engine
    bots: BotPool
    cast: tuple[Character, ...]
    now: Callable[[], datetime] = lambda: datetime.now(UTC)
    zone: tzinfo = DEFAULT_TIMEZONE  # in which the scoreboard's months turn


def new_seed() -> str:
    return secrets.token_hex(32)


class Table:
    _stored: StoredGame
    _game: Game

    def __init__(self, stored: StoredGame, services: Services) -> None:
        self._services = services
        self._listeners: dict[Seat, Callable[[Update], None]] = {}
        self._lock = asyncio.Lock()
        self._bot_turns: asyncio.Task[None] | None = None
        self._adopt(stored)

    @property
    def id(self) -> str:
        return self._stored.id

    @property
    def seq(self) -> int:
        return len(self._stored.log)

    @property
    def is_watched(self) -> bool:
        return bool(self._listeners)

    def seat_of(self, player: str) -> Seat:
        return next(seat for seat, owner in self._stored.players.items() if owner == player)

    def view_of(self, seat: Seat) -> SeatView:
        return seat_view(self._game, seat)

    def listen(self, seat: Seat, listener: Callable[[Update], None], events: tuple[Event, ...] = ()) -> None:
        self._listeners[seat] = listener
        listener(self._update(self.view_of(seat), events))
        self._wake_bots()

    def stop_listening(self, seat: Seat) -> None:
        self._listeners.pop(seat, None)

    async def deal(self, seq: int) -> None:
        await self.submit(seq, Entry(Deal(new_seed()), "chance"))

    async def submit(self, seq: int, entry: Entry) -> None:
        """Takes action number `seq`, or raises a DeclinedError or StoreError and changes nothing."""
        async with self._lock:
            if seq != self.seq:
                raise DeclinedError("stale", f"the game is at action {self.seq}, not {seq}")
            try:
                after = self._game.after(entry.action)
            except RefusedError as error:
                raise DeclinedError(error.code, str(error)) from None
            database, now, zone = self._services.database, self._services.now(), self._services.zone
            try:
                self._stored = await transact(database, journal.write, self._stored, entry, after, now, zone)
            except ConflictError:
                await self._reload()
                raise DeclinedError("stale", "the game has moved on elsewhere") from None
            before, self._game = self._game, after
            for seat, listener in list(self._listeners.items()):
                view = self.view_of(seat)
                listener(self._update(view, events_between(seat_view(before, seat), view)))
            self._wake_bots()

    async def settle(self) -> None:
        """Waits until no computer player is thinking here."""
        if self._bot_turns:
            await self._bot_turns

    def _adopt(self, stored: StoredGame) -> None:
        self._stored = stored
        self._game = replay(stored.settings, (entry.action for entry in stored.log))

    async def _reload(self) -> None:
        """Another process wrote to this game, or a commit got through whose answer was lost."""
        stored = await transact(self._services.database, games.load, self.id)
        if stored is None or len(stored.log) == self.seq:
            self._listeners.clear()  # nothing was added, so the game has been closed
            return
        self._adopt(stored)
        for seat, listener in list(self._listeners.items()):
            self.listen(seat, listener)

    def _update(self, view: SeatView, events: tuple[Event, ...]) -> Update:
        return Update(self.id, self.seq, cast_for(view.game, self._services.cast), view, events)

    def _wake_bots(self) -> None:
        if self._bot_turns is None or self._bot_turns.done():
            self._bot_turns = asyncio.create_task(self._play_bot_turns())

    async def _play_bot_turns(self) -> None:
        while self.is_watched and (seat := self._game.turn) is not None and not self._waits_for_person(seat):
            seq, entry = self.seq, await self._bot_entry(seat)
            try:
                await self.submit(seq, entry)
            except DeclinedError:
                continue
            except StoreError as error:
                log.warning("A computer player's move waits for the database (%s)", type(error).__name__)
                await asyncio.sleep(_RETRY_SECONDS)

    def _waits_for_person(self, seat: Seat) -> bool:
        """A person without the seven is not bothered with the question whether to swap it."""
        return seat in self._stored.players and self.view_of(seat).legal != (Swap(seat, swaps=False),)

    async def _bot_entry(self, seat: Seat) -> Entry:
        bots, view = self._services.bots, self.view_of(seat)
        if seat in self._stored.players:
            return Entry(view.legal[0], "person")
        pause = asyncio.sleep((bots.ms or _SHORTEST_TURN_MS) / 1000)
        # Or keeping the workers busy, by reloading or from other tabs, would buy weak moves for the board.
        thought = bots.decide(view, journal.level_of(self._stored, seat), patient=board.counts(self._stored))
        decision, _ = await asyncio.gather(thought, pause)
        if decision is not None and decision.action in view.legal:
            return Entry(decision.action, "bot")
        return Entry(safe_move(view), "fallback")
