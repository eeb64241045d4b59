"""One live game. An action is checked by the rules, then committed, and only then told."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from klaverjas import metrics
from klaverjas.results import board
from klaverjas.rules.actions import Move, Swap
from klaverjas.rules.events import Event, events_between
from klaverjas.rules.game import Game, replay
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.seats import Seat
from klaverjas.rules.view import SeatView, seat_view
from klaverjas.store import games
from klaverjas.store.database import StoreError
from klaverjas.store.games import ConflictError, Entry, StoredGame
from klaverjas.store.transactions import transact
from klaverjas.tables import fair_deals, journal
from klaverjas.tables.notices import Character, DeclinedError, Notice, ShownTerms, Update, cast_for
from klaverjas.tables.services import Services


class Table:
    """A table with one person. FriendsTable overrides what a company does differently."""

    _stored: StoredGame
    _game: Game
    _views: dict[Seat, SeatView]

    def __init__(self, stored: StoredGame, services: Services) -> None:
        self.active_at = time.monotonic()
        self._services = services
        self._listeners: dict[str, Callable[[Notice], None]] = {}  # by player
        self._lock = asyncio.Lock()
        self._bot_turns: asyncio.Task[None] | None = None
        self._refreshing: asyncio.Task[None] | None = None
        self._is_behind = False
        self._adopt(stored)

    @property
    def id(self) -> str:
        return self._stored.id

    @property
    def key(self) -> str:
        """What the club finds this table by."""
        return self.id

    @property
    def seq(self) -> int:
        return len(self._stored.log)

    @property
    def is_watched(self) -> bool:
        return bool(self._listeners)

    def seat_of(self, player: str) -> Seat | None:
        return self._stored.seat_of(player)

    def view_of(self, seat: Seat) -> SeatView:
        if seat not in self._views:
            self._views[seat] = seat_view(self._game, seat)
        return self._views[seat]

    def listen(self, player: str, listener: Callable[[Notice], None], events: tuple[Event, ...] = ()) -> None:
        self._listeners[player] = listener
        self._greet(player, events)
        self._wake_bots()

    def stop_listening(self, player: str) -> None:
        self._listeners.pop(player, None)

    async def deal(self, seat: Seat, seq: int, salt: str | None) -> None:
        await self._submit(seq, fair_deals.deal_from(self._stored.secret, [salt]))

    async def move(self, seq: int, move: Move) -> None:
        began = time.monotonic()
        await self._submit(seq, Entry(move, "person"))
        metrics.MOVE_SECONDS.observe(time.monotonic() - began)

    def refresh_soon(self) -> None:
        """Catches up with what was written elsewhere, as soon as the database answers."""
        self._is_behind = True
        if self._refreshing is None or self._refreshing.done():
            self._refreshing = self._services.errands.insist(self._refresh_while_behind)

    async def refresh(self) -> None:
        async with self._lock:
            self._is_behind = False
            with self._refreshing_after_failure():
                await self._reload()

    async def _refresh_while_behind(self) -> None:
        while self._is_behind and self.is_watched:
            await self.refresh()

    def check_moment(self, seq: int) -> None:
        if seq != self.seq:
            raise DeclinedError("stale", f"the game is at action {self.seq}, not {seq}")

    async def _submit(self, seq: int, entry: Entry) -> None:
        """Takes action number `seq`, or raises a DeclinedError or StoreError and changes nothing."""
        async with self._lock:
            self.check_moment(seq)
            try:
                after = self._game.after(entry.action)
            except RefusedError as error:
                raise DeclinedError(error.code, str(error)) from None
            try:
                with self._refreshing_after_failure():
                    await self._commit(entry, after)
            except ConflictError:
                await self._reload()
                raise DeclinedError("stale", "the game has moved on elsewhere") from None
            metrics.MOVES.labels(entry.author).inc()

    @contextmanager
    def _refreshing_after_failure(self) -> Iterator[None]:
        """The commit may have got through, with only its answer lost."""
        try:
            yield
        except StoreError:
            self.refresh_soon()
            raise

    async def _commit(self, entry: Entry, after: Game) -> None:
        database, now, zone = self._services.database, self._services.now(), self._services.zone
        self._advance(await transact(database, journal.write, self._stored, entry, after, now, zone), after)

    async def _reload(self) -> None:
        stored = await transact(self._services.database, games.load, self.id, self._stored)
        if stored is None:
            self._listeners.clear()
        else:
            self._catch_up(stored)

    def _adopt(self, stored: StoredGame) -> None:
        self._stored, self._views = stored, {}
        self._game = replay(stored.settings, (entry.action for entry in stored.log))

    def _catch_up(self, stored: StoredGame) -> None:
        for seq in range(self.seq, len(stored.log)):
            is_last = seq + 1 == len(stored.log)
            step = stored if is_last else journal.as_it_was(stored, seq + 1)
            self._advance(step, self._game.after(stored.log[seq].action))
        self._stored = stored
        self._wake_bots()

    def _advance(self, stored: StoredGame, game: Game) -> None:
        """On by one action."""
        seats = {player: seat for seat, player in stored.players.items() if player in self._listeners}
        before = {seat: self.view_of(seat) for seat in seats.values()}
        self._stored, self._game, self._views = stored, game, {}
        self.active_at = time.monotonic()
        for player, seat in seats.items():
            self._listeners[player](self._update(seat, events_between(before[seat], self.view_of(seat))))
        self._wake_bots()

    def _greet(self, player: str, events: tuple[Event, ...] = ()) -> None:
        if (seat := self.seat_of(player)) is not None:
            self._listeners[player](self._update(seat, events))

    def _cast(self) -> tuple[Character, ...]:
        return cast_for(self._stored.settings.game, self._services.cast, min(self._stored.players))

    def _update(self, seat: Seat, events: tuple[Event, ...]) -> Update:
        view, stored = self.view_of(seat), self._stored
        secret = stored.secret if view.phase in ("draw", "hand-over") else None
        commitment = fair_deals.commitment_to(secret) if secret else None
        proof = (
            fair_deals.proof_of_last_deal(stored.log) if view.phase in ("hand-over", "game-over") else None
        )
        return Update(self.id, self.seq, self._cast(), view, self._terms(), events, commitment, proof)

    def _terms(self) -> ShownTerms:
        occasion = self._stored.occasion
        return ShownTerms(
            occasion == "friends", occasion != "friends", occasion == "practice", board.counts(self._stored)
        )

    def _wake_bots(self) -> None:
        if self._computer_to_move() is not None and (self._bot_turns is None or self._bot_turns.done()):
            self._bot_turns = self._services.errands.insist(self._play_bot_turns)

    def _has_person(self, seat: Seat) -> bool:
        return seat in self._stored.players

    def _computer_to_move(self) -> Seat | None:
        """A person without the seven is not bothered with the question whether to swap it."""
        seat = self._game.turn
        if seat is None or not self.is_watched or not self._stored.is_open:
            return None
        waits = self._has_person(seat) and self.view_of(seat).legal != (Swap(seat, swaps=False),)
        return None if waits else seat

    async def _play_bot_turns(self) -> None:
        while (seat := self._computer_to_move()) is not None:
            moment, began = self._stored.moment, time.monotonic()
            entry = await self._bot_entry(seat)
            if entry and self._stored.moment == moment and self._computer_to_move() == seat:
                with suppress(DeclinedError):
                    await self._submit(self.seq, entry)
                    metrics.BOT_ANSWER_SECONDS.observe(time.monotonic() - began)

    async def _bot_entry(self, seat: Seat) -> Entry | None:
        bots, view = self._services.bots, self.view_of(seat)
        if self._has_person(seat):
            return Entry(view.legal[0], "person")
        # Or keeping the workers busy, by reloading or from other tabs, would buy weak moves for the board.
        patient = board.counts(self._stored)
        move = await bots.take_turn(view, journal.level_of(self._stored, seat), patient=patient)
        return Entry(move.action, move.author)
