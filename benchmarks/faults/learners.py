"""A pupil at the school's lessons and puzzles, and someone who reviews their hands."""

from dataclasses import asdict
from itertools import cycle
from random import Random

from benchmarks.faults.browsing import Caller
from benchmarks.faults.ledger import Message
from benchmarks.faults.player import Player
from klaverjas.school.lessons import lessons


class Pupil(Caller):
    async def work(self) -> None:
        names = cycle(lessons())
        while await self._may_go_on():
            await (self._try_puzzle() if self.moves % 4 else self._finish_lesson(next(names)))
            self.moves += 1

    async def _try_puzzle(self) -> None:
        puzzle = (await self._insist("GET", "/_room/school/puzzle", 200)).json()
        # The same each time, since an earlier try that was stalled may still arrive.
        move = Random(puzzle["id"]).choice(puzzle["updates"][-1]["view"]["legal"])
        answer = await self._insist("POST", f"/_room/school/puzzles/{puzzle['id']}", 200, json={"move": move})
        self._ledger.puzzles[puzzle["id"]] = answer.json()["is_right"]

    async def _finish_lesson(self, name: str) -> None:
        *earlier, last = lessons()[name].steps
        attempt = {"move": asdict(last.exercise.right[0])}
        await self._insist("POST", f"/_room/school/lessons/{name}/{len(earlier)}", 200, json=attempt)
        self._ledger.lessons.add(name)


class Reviewer(Caller):
    """Never in a hurry, since a review is the costliest thing in the run."""

    def _seconds_to_think(self) -> float:
        return 2 * self.dawdle_seconds

    async def work(self, player: Player) -> None:
        """Asks for the previous review again too, after the faults in between."""
        previous: tuple[str, list[Message]] | None = None
        while await self._may_go_on():
            if previous:
                self._ledger.counts["reviews that were compared"] += 1
                if await self._judgements(previous[0]) != previous[1]:
                    self._ledger.findings.append(f"{self} got two different reviews at {previous[0]}")
            if hand := player.last_hand:
                path = "/_room/review/{}/{}".format(*hand)
                await self._insist("GET", path, 200)
                previous = path, await self._judgements(path)

    async def _judgements(self, path: str) -> list[Message]:
        while not (analysis := (await self._insist("GET", f"{path}/analysis", 200)).json())["done"]:
            pass
        return list(analysis["judgements"])
