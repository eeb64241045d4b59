"""This process's copies of the days' fields, and the computer players' entries in them."""

import asyncio
import threading
from typing import Final

from cachetools import LRUCache
from sqlalchemy import Connection, select

from klaverjas.bots.levels import MINDS, STEADY_DEALS
from klaverjas.daily.days import SETTINGS
from klaverjas.daily.matchpoints import Field
from klaverjas.keyed_tasks import KeyedTasks
from klaverjas.results import daily
from klaverjas.rules.game import Level, new_game
from klaverjas.rules.view import seat_view
from klaverjas.store.connecting.transactions import transact
from klaverjas.store.games import Entry
from klaverjas.store.schema import daily_boards, daily_entries
from klaverjas.tables.deal_sources import SharedBoard
from klaverjas.tables.live.services import Services

_MOST_KEPT: Final = 16


class Fields:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._kept: LRUCache[str, Field] = LRUCache(_MOST_KEPT)
        self._keeping = threading.Lock()
        self._playing = KeyedTasks(services.tasks.start)
        self._turn = asyncio.Lock()

    def of(self, connection: Connection, board: SharedBoard) -> Field:
        entries = connection.execute(select(daily_boards.c.entries).filter_by(id=board.name)).scalar_one()
        with self._keeping:
            field = self._kept.get(board.secret) or Field()
        if len(field) > entries:  # another thread has read further, or the database has gone back
            field = Field()
        if len(field) < entries:
            newer = select(daily_entries.c.leads).filter_by(board=board.name).order_by("number")
            newer = newer.where(daily_entries.c.number.between(len(field), entries - 1))
            field = field.joined_by(connection.scalars(newer).all())
        with self._keeping:
            self._kept[board.secret] = field
        return field

    async def have_computers_play(self, board: SharedBoard, wait_seconds: float) -> None:
        """Unless they have. They go on without the asker."""
        task = self._playing.running(board.name, lambda: self._enter_levels(board))
        await asyncio.wait([task], timeout=wait_seconds)

    async def _enter_levels(self, board: SharedBoard) -> None:
        if MINDS.keys() <= (await transact(self._services.database, levels_in, board)).keys():
            return
        # One board at a time and one move at a time, so that they weigh on the workers like one more table.
        async with self._turn:
            for level in MINDS.keys() - await transact(self._services.database, levels_in, board):
                if run := await self._play(board, level):
                    await transact(self._services.database, daily.add, board.name, run, level=level)

    async def _play(self, board: SharedBoard, level: Level) -> daily.Run | None:
        """None if the workers fail. Whoever asks next has it tried again."""
        log = [Entry(board.draw("", ()), "chance")]
        game = new_game(SETTINGS).after(log[0].action)
        while game.winner is None:
            if game.turn is None:
                log.append(Entry(board.deal(len(game.sheet), "", ()), "chance"))
            else:
                view, bots = seat_view(game, game.turn), self._services.bots
                forced = view.legal[0] if len(view.legal) == 1 else None
                deals = STEADY_DEALS[view.game]
                move = forced or await bots.decide(
                    view, "master" if view.seat else level, deals, patient=True
                )
                if move is None:
                    return None
                log.append(Entry(move, "bot"))
            game = game.after(log[-1].action)
        return daily.run_of(game, tuple(log))


def levels_in(connection: Connection, board: SharedBoard) -> dict[Level, int]:
    """The numbers of the computer players' entries."""
    entered = select(*daily_entries.c["level", "number"]).filter_by(board=board.name)
    return {
        row.level: row.number for row in connection.execute(entered.where(daily_entries.c.level.in_(MINDS)))
    }
