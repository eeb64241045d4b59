"""A table with real workers and a real database, when one of them fails."""

import asyncio
import os
import signal
from contextlib import asynccontextmanager

import pytest
from sqlalchemy import text

from klaverjas.players.visitor import Visitor
from klaverjas.rules.game import GameSettings
from klaverjas.store import games
from klaverjas.store.database import StoreError
from klaverjas.tables.club import Club
from klaverjas.tables.notices import DeclinedError, default_cast
from klaverjas.tables.services import Services
from klaverjas.tables.tips import tip_for
from klaverjas.tables.visit import Visit
from klaverjas.thinking.pool import BotPool

ANNA = Visitor("vip:anna", "vip", "Anna")


@asynccontextmanager
async def seated(database, level="master"):
    bots = BotPool(1, ms=2, grace_seconds=2)
    await bots.start()
    club, heard = Club(Services(database, bots, default_cast("Mars", "Cheng Yi", "Volt"))), []
    visit = Visit(ANNA, heard.append)
    try:
        await club.enter(visit)
        await club.new_game(visit, None, GameSettings(1500, level))
        await visit.table.deal(0, 1, None)
        await settle(visit.table)
        yield club, visit, heard
    finally:
        club.leave(visit)
        await bots.stop()


async def settle(table):
    while table.view_of(0).turn not in (0, None):
        await asyncio.sleep(0.01)


async def move(table):
    await table.move(table.seq, table.view_of(0).legal[0])
    await settle(table)


async def fail_at_work(bots, victim, fault):
    while not bots._local._idle.empty():
        await asyncio.sleep(0)
    os.kill(victim, fault)


def authors(database, table):
    with database.connect() as connection:
        return [entry.author for entry in games.load(connection, table.id).log]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP], ids=["dead", "late"])
def test_a_failed_worker_costs_a_safe_move_and_is_replaced(database, fault):
    async def scenario():
        async with seated(database, "club") as (club, visit, _):
            bots, table = club.services.bots, visit.table
            (victim,) = bots.pids
            # Stopped first, or it might be missed and replaced before it has been given a job.
            os.kill(victim, signal.SIGSTOP)
            failing = asyncio.create_task(fail_at_work(bots, victim, fault))
            while "fallback" not in authors(database, table):
                await move(table)
            await failing
            while not bots.pids:
                await asyncio.sleep(0.1)
            assert bots.pids != [victim]
            recovered_at = table.seq
            await move(table)
            await move(table)
            assert set(authors(database, table)[recovered_at:]) == {"person", "bot"}

    asyncio.run(scenario())


def test_nothing_is_shown_that_was_not_committed(database):
    def rename(old, new):
        with database.begin() as connection:
            connection.execute(text(f"ALTER TABLE {old} RENAME TO {new}"))

    async def scenario():
        async with seated(database) as (club, visit, heard):
            table, told = visit.table, len(heard)
            view = table.view_of(0)
            rename("actions", "away")
            with pytest.raises(StoreError):
                await move(table)
            assert (len(heard), table.view_of(0)) == (told, view)
            rename("away", "actions")
            await club.services.errands.stop()

            # A second server process gets its move in first; this one is refused, and catches up.
            other = Visit(ANNA, lambda _: None)
            await Club(club.services).enter(other)
            await move(other.table)
            with pytest.raises(DeclinedError, match="moved on"):
                await move(table)
            assert heard[-1].view == other.table.view_of(0) != view

            tip = await tip_for(visit, table.id, table.seq, club.services.bots)
            assert tip.move in table.view_of(0).legal

    asyncio.run(scenario())
