"""A player's reviews: from the database if they were made before, and stored once they are."""

from contextlib import suppress
from typing import Final

from klaverjas.keyed_tasks import KeyedTasks
from klaverjas.review import kept
from klaverjas.review.analyses import Analyses, Analysis, BusyError, HandKey
from klaverjas.review.judgement import Judgement
from klaverjas.review.record import FinishedHand
from klaverjas.review.replays import Replays
from klaverjas.store.connecting.database import StoreError
from klaverjas.store.connecting.transactions import transact
from klaverjas.tables.live.services import Services

# Reviewing every game would take more processor time than playing it, so only those whose players look.
GAMES_TO_CATCH_UP: Final = 10
_MOST_CATCHING_UP: Final = 2


class Reviews:
    def __init__(self, services: Services, replays: Replays, analyses: Analyses) -> None:
        self._services = services
        self._replays = replays
        self._analyses = analyses
        self._catching_up = KeyedTasks(services.tasks.start)  # by player

    async def of(self, key: HandKey, player: str, hand: FinishedHand) -> Analysis:
        if not hand.turns:
            return Analysis((), done=True)
        database = self._services.database
        if (judgements := await transact(database, kept.load, player, key)) is not None:
            return Analysis(tuple(judgements), done=True)

        async def keep(judgements: list[Judgement]) -> None:
            with suppress(StoreError):  # whoever asks next has it stored
                judged = list(zip(hand.turns, judgements, strict=True))
                await transact(database, kept.save, player, key, judged)

        return await self._analyses.of(key, player, hand.turns, keep)

    async def catch_up(self, player: str) -> int:
        """Reviews the player's latest games in the background. Returns how many hands are still to do."""
        hands = await transact(self._services.database, kept.unreviewed, player, GAMES_TO_CATCH_UP)
        if hands and self._catching_up.has_room_for(player, _MOST_CATCHING_UP):
            self._catching_up.running(player, lambda: self._review(player, hands))
        return len(hands)

    async def _review(self, player: str, keys: list[HandKey]) -> None:
        with suppress(BusyError):
            for key in keys:
                while (hand := await self._replays.of(key)) and not (await self.of(key, player, hand)).done:
                    pass
