"""Luck and skill: what each deal of a finished game was worth to a master. Rated games are settled by it."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Final, TypeAlias

from sqlalchemy import Connection, select, update

from klaverjas.keyed_tasks import KeyedTasks
from klaverjas.results import history, ratings
from klaverjas.rules.game import Game, Level, new_game
from klaverjas.rules.seats import team_of
from klaverjas.store import games
from klaverjas.store.connecting.database import StoreError
from klaverjas.store.connecting.transactions import transact
from klaverjas.store.games import StoredGame, by_deal
from klaverjas.store.schema import games as games_table
from klaverjas.tables.live.services import Services
from klaverjas.thinking.pool import AnalysisError

log = logging.getLogger(__name__)

# For each deal, team 0's lead and its par. A deal that all have passed is 0.
Pars: TypeAlias = list[tuple[int, int]]

MOST_UNDER_WAY: Final = 16
_LOOK_EVERY_SECONDS: Final = 10
_WAITING_AT_ONCE: Final = 50
_PAUSE_SECONDS: Final = 0.02  # after replaying an earlier game, which competes with the tables


class Appraisals:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._under_way = KeyedTasks(services.tasks.start)

    async def of(self, game_id: str, wait_seconds: float) -> Pars | None:
        """None if they are not known yet. The work goes on without the asker."""
        pars = await transact(self._services.database, _stored, game_id)
        if pars is None and self._under_way.has_room_for(game_id, MOST_UNDER_WAY):
            await asyncio.wait([self._begin(game_id)], timeout=wait_seconds)
            return await transact(self._services.database, _stored, game_id)
        return pars

    async def settle_rated_games(self) -> None:
        """Those that nobody has asked about: a game that was given up, or that ended just before a crash."""
        while True:
            with suppress(StoreError):
                for game_id in await transact(self._services.database, ratings.waiting, _WAITING_AT_ONCE):
                    await asyncio.wait([self._begin(game_id)])
            await asyncio.sleep(_LOOK_EVERY_SECONDS)

    async def count_earlier_games(self) -> None:
        while True:
            with suppress(StoreError):
                while await transact(self._services.database, history.count_an_earlier_game):
                    await asyncio.sleep(_PAUSE_SECONDS)
                return
            await asyncio.sleep(_LOOK_EVERY_SECONDS)

    def _begin(self, game_id: str) -> asyncio.Task[None]:
        return self._under_way.running(game_id, lambda: self._appraise(game_id))

    async def _appraise(self, game_id: str) -> None:
        database = self._services.database
        stored = await transact(database, _finished, game_id)
        try:
            pars = await self._services.bots.analyse(pars_of, stored) if stored else []
        except AnalysisError as error:
            log.warning("A game's pars are put off (%s)", error)
        else:
            await transact(database, _keep, game_id, pars)


def pars_of(stored: StoredGame) -> Pars:
    """Only a worker loads the search."""
    from klaverjas.review.par import played_out

    game, pars = new_game(stored.settings).after(stored.log[0].action), []
    sides = {
        team_of(it.action.seat) for it in stored.log if it.author == "person" and hasattr(it.action, "seat")
    }
    levels: Sequence[Level] = [
        "master" if team_of(seat) in sides else game.settings.level for seat in range(game.seats)
    ]
    for deal in by_deal(stored.log):
        game = dealt = game.after(deal[0].action)
        for entry in deal[1:]:
            game = game.after(entry.action)
        pars.append((_lead(game) - _lead(dealt), _lead(played_out(dealt, levels)) - _lead(dealt)))
    return pars


def _lead(game: Game) -> int:
    return game.totals[0] - game.totals[1]


def _finished(connection: Connection, game_id: str) -> StoredGame | None:
    is_finished = connection.scalar(select(games_table.c.id).filter_by(id=game_id, status="finished"))
    return games.load(connection, game_id) if is_finished else None


def _stored(connection: Connection, game_id: str) -> Pars | None:
    pars = connection.scalar(select(games_table.c.pars).filter_by(id=game_id))
    return None if pars is None else [(lead, par) for lead, par in pars]


def _keep(connection: Connection, game_id: str, pars: Pars) -> None:
    """Together, so that a game with pars has been rated."""
    connection.execute(update(games_table).filter_by(id=game_id).values(pars=pars))
    ratings.settle(connection, game_id, pars)
