"""Someone who keeps pressing Find a table, also while they have one."""

from benchmarks.faults.browsing import Caller
from benchmarks.faults.player import Player

# Within the club's limit on searches.
_SECONDS_APART = 12.0
_SECONDS_IN_A_HURRY = 1.0


class Finder(Caller):
    def _seconds_to_think(self) -> float:
        return _SECONDS_IN_A_HURRY if "Finder" in self._tempo.hurries else _SECONDS_APART

    async def seat(self, player: Player) -> None:
        search = {"name": player.name, "game": "klaberjass"}
        table = (await self._insist("POST", "/_room/tables/find", 200, json=search)).json()["table"]
        self._ledger.counts["searches for a table"] += 1
        if table != player.query.get("table"):
            player.next_door = self._browser.doors[0] if player.query else None
            player.query = {"table": table}

    async def work(self, player: Player) -> None:
        while await self._may_go_on():
            await self.seat(player)
