"""A table of friends. They may be connected to different processes, each of which has its own copy of it.

The database holds the truth. Every change is made there under the table's lock and announced, and every
copy then catches up.
"""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import Connection

from klaverjas.rules.actions import Move
from klaverjas.rules.events import Event, Milestone
from klaverjas.rules.game import Game
from klaverjas.rules.seats import Seat
from klaverjas.store import games, parties
from klaverjas.store.broadcast import announce
from klaverjas.store.games import ConflictError, Entry
from klaverjas.store.parties import Chair, Party
from klaverjas.store.transactions import transact
from klaverjas.tables import company, fair_deals, journal
from klaverjas.tables.notices import ChairState, Character, Company, DeclinedError, Dismissed, cast_for
from klaverjas.tables.services import Services
from klaverjas.tables.table import Table

# The process that made the latest change plays the computer players. The others step in after this long.
_UNDERSTUDY_SECONDS = 3.0

Change = Callable[[Party], Party]


class FriendsTable(Table):
    def __init__(self, party: Party, services: Services) -> None:
        super().__init__(party.game, services)
        self.copy = secrets.token_hex(8)  # so that it can ignore its own announcements
        self._party = party
        self._visits: dict[str, str] = {}  # the connections to this copy, by player
        self._leads = False
        self._moved_on = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def key(self) -> str:
        return self._party.key

    def seated_visits(self) -> list[str]:
        return [chair.visit for chair in self._party.chairs.values() if chair.visit]

    def stop_listening(self, player: str) -> None:
        super().stop_listening(player)
        self._visits.pop(player, None)

    async def arrive(self, player: str, visit: str) -> None:
        if player in self._listeners:
            self._visits.setdefault(player, visit)
        await self._change(lambda party: company.arrive(party, player, visit, self._services.now()))

    async def depart(self, visit: str) -> None:
        await self._change(lambda party: company.depart(party, visit, self._services.now()))

    async def sit(self, player: str, visit: str, seat: Seat, name: str) -> None:
        await self._change(
            lambda party: company.sit(party, seat, Chair(player, name, visit, self._services.now()))
        )

    async def stand(self, player: str) -> None:
        await self._change(lambda party: company.stand(party, player))

    async def start(self, player: str) -> None:
        if self.seq:
            raise DeclinedError("already-started", "the game has begun")
        if not company.may_start(self._party, self.seat_of(player)):
            raise DeclinedError("not-the-host", "the host starts the game")
        await self._submit(0, fair_deals.fresh_draw())

    async def deal(self, seat: Seat, seq: int, salt: str | None) -> None:
        await self._get_ready(seat, seq, salt or "", ("draw", "hand-over"))

    async def rematch(self, seat: Seat, seq: int) -> None:
        await self._get_ready(seat, seq, "", ("game-over",))

    async def _get_ready(self, seat: Seat, seq: int, salt: str, phases: tuple[str, ...]) -> None:
        self.check_moment(seq)
        if self._game.phase not in phases:
            raise DeclinedError("wrong-phase", "this is not the moment for that")
        moment = self._stored.moment

        def change(party: Party) -> Party:
            if party.game.moment != moment or seat not in party.chairs:
                raise DeclinedError("stale", "the game has moved on")
            return company.get_ready(party, seat, salt, self._services.now())

        await self._change(change)

    async def move(self, seq: int, move: Move) -> None:
        """Making a move takes the seat back too."""
        chair = self._party.chairs[move.seat]
        await super().move(seq, move)
        if chair.replaced and chair.visit:
            await self.arrive(chair.player, chair.visit)

    async def _change(self, change: Change) -> None:
        async with self._lock:
            with self._refreshing_after_failure():
                party, changed = await transact(self._services.database, self._write_change, change)
            self._leads |= changed
            self._follow(party)

    def _write_change(self, connection: Connection, change: Change) -> tuple[Party | None, bool]:
        before = parties.load(connection, self.key, self._stored, lock=True)
        if before is None:
            return None, False
        # Also without a change: the one they were waiting for may have been erased.
        if company.all_ready(party := change(before)):
            party = self._go_on(connection, party)
        if party == before:
            return before, False
        parties.save(connection, party)
        announce(connection, table=self.key, copy=self.copy)
        return parties.load(connection, self.key, party.game), True

    def _go_on(self, connection: Connection, party: Party) -> Party:
        """The next deal or, after the last hand, the rematch."""
        game, now = party.game, self._services.now()
        if game.is_open:
            salts = (chair.salt for chair in party.chairs.values())
            game = journal.append(connection, game, fair_deals.deal_from(game.secret, salts), now)
        else:
            game = games.create(connection, game.settings, game.players, now, "friends")
            game = journal.append(connection, game, fair_deals.fresh_draw(), now)
        return company.nobody_ready(replace(party, game=game), now)

    async def _commit(self, entry: Entry, after: Game) -> None:
        party = await transact(self._services.database, self._write_action, entry, after)
        self._leads = True
        self._follow(party)

    def _write_action(self, connection: Connection, entry: Entry, after: Game) -> Party | None:
        party = parties.load(connection, self.key, self._stored, lock=True)
        if party is None or party.game.moment != self._stored.moment:
            raise ConflictError
        if entry.author in ("bot", "fallback") and party.chairs != self._party.chairs:
            raise ConflictError  # the seat's person may have come back
        now = self._services.now()
        game = journal.write(connection, party.game, entry, after, now, self._services.zone)
        announce(connection, table=self.key, copy=self.copy)
        return replace(party, game=game, touched_at=now)

    async def _reload(self) -> None:
        party = await transact(self._services.database, parties.load, self.key, self._stored)
        if party and party.game.moment != self._stored.moment:
            self._leads = False
        if party != self._party:
            self._follow(party)

    def _follow(self, party: Party | None) -> None:
        if party is None:
            for listener in self._listeners.values():
                listener(Dismissed("no-table"))
            self._listeners.clear()
            return
        self._party = party
        if party.game.id != self.id:
            self._adopt(party.game)
            for player in self._listeners:
                self._greet(player, (Milestone("drawn"),) if self.seq == 1 else ())
        else:
            newly_seated = [player for player in self._listeners if self.seat_of(player) is None and self.seq]
            # At the start, a browser learns its seat before it sees the draw.
            for player in self._listeners:
                self._listeners[player](self._company(player))
            self._catch_up(party.game)
            for player in newly_seated:
                super()._greet(player)
        if self._with_those_present(party) != party:
            self._services.errands.insist(lambda: self._change(self._with_those_present))
        self._moved_on.set()
        self._set_timer()
        self._wake_bots()

    def _with_those_present(self, party: Party) -> Party:
        """A connection that its page gave up may reach another process late, take the chair, and leave."""
        for player, visit in list(self._visits.items()):
            party = company.stay(party, player, visit)
        return party

    def _greet(self, player: str, events: tuple[Event, ...] = ()) -> None:
        self._listeners[player](self._company(player))
        if self.seq:
            super()._greet(player, events)

    def _cast(self) -> tuple[Character, ...]:
        party = self._party
        cast = cast_for(party.game.settings.game, self._services.cast, party.host_seat)
        return tuple(
            replace(character, name=party.chairs[seat].name) if seat in party.chairs else character
            for seat, character in enumerate(cast)
        )

    def _company(self, player: str) -> Company:
        party, now = self._party, self._services.now()
        settings, seat = party.game.settings, company.seat_of(party, player)
        left = {each: max(0.0, (due - now).total_seconds()) for each, due in self._deadlines().items()}
        chairs = tuple(
            ChairState(
                company.presence_of(chair), chair is not None and chair.salt is not None, left.get(each)
            )
            for each, chair in enumerate(map(party.chairs.get, range(self._game.seats)))
        )
        return Company(
            game=party.game.id,
            kind=settings.game,
            started=bool(party.game.log),
            seat=seat,
            may_start=company.may_start(party, seat),
            target=settings.target,
            level=settings.level,
            rules=settings.rules,
            terms=self._terms(),
            cast=self._cast(),
            chairs=chairs,
        )

    def _deadlines(self, party: Party | None = None) -> dict[Seat, datetime]:
        party = party or self._party
        game = self._game
        for entry in party.game.log[self.seq :]:
            game = game.after(entry.action)
        return company.deadlines(party, game.turn, timedelta(seconds=self._services.patience_seconds))

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self.is_watched and (due := min(self._deadlines().values(), default=None)):
            seconds = max((due - self._services.now()).total_seconds(), 0.05)
            self._timer = asyncio.get_running_loop().call_later(
                seconds, self._services.errands.insist, self._stand_in_for_the_late
            )

    async def _stand_in_for_the_late(self) -> None:
        def change(party: Party) -> Party:
            due = self._deadlines(party) if party.game.id == self.id else {}
            # One at a time: with that seat filled, the others may hold nobody up.
            late = min(due, key=due.__getitem__, default=None)
            return (
                company.stand_in(party, late)
                if late is not None and due[late] <= self._services.now()
                else party
            )

        if self.is_watched:
            await self._change(change)

    def _has_person(self, seat: Seat) -> bool:
        return seat in self._party.chairs and not self._party.chairs[seat].replaced

    async def _bot_entry(self, seat: Seat) -> Entry | None:
        if not self._leads:
            self._moved_on.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._moved_on.wait(), _UNDERSTUDY_SECONDS)
                return None
        return await super()._bot_entry(seat)
