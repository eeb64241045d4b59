"""Three evenings of one competition that go on side by side: on paper, on a phone and online."""

import asyncio
import csv
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

import httpx
from sqlalchemy import Connection, Engine

from benchmarks.faults.browsing import Browser, Caller
from benchmarks.faults.ledger import Entered
from benchmarks.faults.people import Tempo
from benchmarks.faults.player import RETRY_SECONDS, Player
from klaverjas import scoresheet
from klaverjas.competitions import reading
from klaverjas.competitions.model import Boom, Competition
from klaverjas.competitions.scores import POINTS_IN_BOOM
from klaverjas.rules.house import HANDS_IN_BOOM
from klaverjas.scoresheet import CARD_POINTS, Sheet, WrittenHand
from klaverjas.store.connecting.database import StoreError, long_read
from klaverjas.tables import storage

T = TypeVar("T")


@dataclass(frozen=True)
class Hall:
    competition: Competition
    cookies: str  # the organiser's
    database: Engine  # for the ids that a page would hold


class Clerk(Caller):
    def __init__(self, name: str, hall: Hall, browser: Browser, tempo: Tempo, seed: int) -> None:
        super().__init__(name, hall.cookies, browser, tempo, seed)
        self._hall, self._home = hall, f"/competitions/{hall.competition.id}"
        self._evening = ""

    async def _submit(self, path: str, **fields: object) -> httpx.Response:
        form = {"once": secrets.token_hex(8), **fields}
        return await self._insist("POST", f"{self._home}/evenings{path}", 303, data=form)

    async def _read(self, query: Callable[[Connection], T]) -> T:
        def run() -> T:
            with long_read(self._hall.database) as connection:
                return query(connection)

        while True:
            with suppress(StoreError):
                return await asyncio.to_thread(run)
            await asyncio.sleep(RETRY_SECONDS)

    async def _boom(self) -> Boom:
        competition, evening = self._hall.competition.id, self._evening
        return await self._read(lambda connection: reading.evening(connection, competition, evening).booms[0])

    async def _begin_evening(self, day: str) -> Boom:
        planned = await self._submit("", day=day)
        self._evening = planned.next_request.url.path.split("/")[-1] if planned.next_request else ""
        await self._submit(
            f"/{self._evening}/attendance", who=[*self._hall.competition.entrants], state="here"
        )
        await self._submit(f"/{self._evening}/rounds/1/draw")
        return await self._boom()

    async def _note(self, boom: Boom, *entered: Entered) -> None:
        """And has either server show it in the standings."""
        minutes = self._ledger.minutes[self._evening]
        minutes += entered
        result = [each for each in minutes if each.kind != "penalty" and not each.is_undone][-1]
        page = await self._insist("GET", f"{self._home}/evenings/{self._evening}/standings.csv", 200)
        shown = {row[1]: row[2] for row in csv.reader(page.text.splitlines())}
        if [shown.get(self._hall.competition.name_of(it)) for it in boom.four] != [
            *map(str, result.points * 2)
        ]:
            self._ledger.findings.append(f"{self} entered {result}, but the standings have {shown}")


class Organiser(Clerk):
    """Types in a result, and keeps correcting it, undoing that and giving penalties."""

    async def work(self) -> None:
        boom = await self._begin_evening("2026-01-01")
        await self._type_in(boom)
        deeds: list[Callable[[Boom], Awaitable[object]]] = [
            self._type_in,
            self._type_in,
            self._slip,
            self._penalise,
        ]
        while await self._may_go_on():
            await self._random.choice(deeds)(await self._boom())
            self.moves += 1

    async def _type_in(self, boom: Boom) -> bool:
        """Whether it went through at the first try."""
        own = 200 + len(self._ledger.minutes[self._evening]) % 2000  # never the same twice running
        points, seen = (own, POINTS_IN_BOOM - own), boom.result.id if boom.result else ""
        await self._submit(
            f"/{self._evening}/rounds/1/result", number=1, seen=seen, points_0=points[0], points_1=points[1]
        )
        is_repeated = self._is_repeated
        await self._note(boom, Entered("paper", points))
        return not is_repeated

    async def _slip(self, boom: Boom) -> None:
        """A form that is still on its way would rightly count after the undoing, so then it is left."""
        if await self._type_in(boom) and (wrong := (await self._boom()).result):
            await self._submit(f"/{self._evening}/rounds/1/undo", minute=wrong.id)
            await self._note(boom, self._ledger.minutes[self._evening].pop()._replace(is_undone=True))

    async def _penalise(self, boom: Boom) -> None:
        points = self._random.randint(1, 100)
        await self._submit(f"/{self._evening}/rounds/1/penalty", who=boom.four[0], points=points)
        self._ledger.minutes[self._evening].append(Entered("penalty", (points,)))


class Phone(Clerk):
    """Writes sheet after sheet, puts one hand right, and confirms for both sides."""

    async def work(self) -> None:
        while not self.is_leaving:
            boom, sheet = await self._begin_evening("2026-01-02"), Sheet()
            for number in (*range(1, HANDS_IN_BOOM + 1), self._random.randint(1, HANDS_IN_BOOM)):
                points, old = self._random.randint(1, CARD_POINTS - 1), sheet.hands[number - 1]
                hand = WrittenHand(
                    players=number % 2, points=points, roem=(20, 0), pit=None, kraak=0, spades=False
                )
                change = scoresheet.WriteHand(type="hand", number=number, hand=hand, replacing=old)
                if not await self._may_go_on():
                    return
                sheet = await self._change(boom, sheet, change)
            totals = scoresheet.totals(sheet, boom.rules)
            for side in (0, 1):
                sheet = await self._change(
                    boom, sheet, scoresheet.Confirm(type="confirm", side=side, totals=totals)
                )
            await self._note(boom, Entered("phone", totals.points))

    async def _change(
        self, boom: Boom, sheet: Sheet, what: scoresheet.WriteHand | scoresheet.Confirm
    ) -> Sheet:
        change = scoresheet.SheetChange(change=what)
        sheet = scoresheet.changed(sheet, change, boom.rules)
        # The last confirmation closes the sheet, to its own repeat as well.
        statuses = (200, 409) if sheet.is_confirmed else (200,)
        await self._insist("POST", f"/api/sheets/{boom.id}", *statuses, json=change.model_dump())
        self._ledger.sheets[self._evening] = sheet.model_dump(mode="json")
        self.moves += 1
        return sheet


class Usher(Clerk):
    """Opens one table after another online, for one player and three who have gone home."""

    async def seat(self, player: Player) -> str:
        """Gives the game."""
        boom, hall = await self._begin_evening("2026-01-03"), self._hall
        await self._submit(f"/{self._evening}/attendance", who=boom.four[1:])
        await self._submit(f"/{self._evening}/rounds/1/online")
        chair = f"/competitions/own/{hall.competition.entrants[boom.four[0]].token}/chair"
        await self._insist("POST", chair, 303, headers={"Cookie": player.cookies})
        table_id = str((await self._boom()).table_id)
        table = await self._read(lambda connection: storage.load(connection, table_id))
        assert table is not None
        player.query = {"table": table_id}
        player.next_door = self._browser.doors[0] if player.games_ended else None
        return table.game_id

    async def work(self, player: Player, game: str) -> None:
        while not self.is_leaving:
            if game in player.games_ended:
                game = await self.seat(player)
            await asyncio.sleep(0.1)
