"""A table with real workers and a real database, when one of them fails."""

import asyncio
import os
import signal
from contextlib import asynccontextmanager
from datetime import UTC

import pytest
from sqlalchemy import text

from klaverjas.players.visitor import Visitor
from klaverjas.rules.view import seat_view
from klaverjas.store import games
from klaverjas.store.connecting.database import StoreError
from klaverjas.tables.changes import play
from klaverjas.tables.live.club import Club
from klaverjas.tables.live.services import Services
from klaverjas.tables.live.tips import tip_for
from klaverjas.tables.live.visit import Visit
from klaverjas.tables.notices import DeclinedError, default_cast
from klaverjas.thinking.pool import BotPool
from klaverjas.web.table.dispatch import carry_out
from klaverjas.web.table.messages import NewGameRequest
from tests.support.people import HANDLERS

ANNA = Visitor("anna", "vip", "Anna", cookie_hash="so that she gets a row")


@asynccontextmanager
async def seated(database, level="master"):
    bots = BotPool(1, ms=2, grace_seconds=2)
    await bots.start()
    club, heard = Club(Services(database, bots, default_cast("West", "North", "East"), HANDLERS)), []
    visit = Visit(ANNA, heard.append)
    try:
        await club.enter(visit)
        await carry_out(NewGameRequest(type="new-game", replacing=None, level=level), club, visit, UTC)
        await club.table_of(visit).change(lambda table, now: play.ask_for_deal(table, ANNA.player, "", now))
        await settle(club.table_of(visit))
        yield club, visit, heard
    finally:
        club.leave(visit)
        await bots.stop()


def view_at(table):
    return seat_view(table.state.game, 0)


async def settle(table):
    while table.state.game.turn not in (0, None):
        await asyncio.sleep(0.01)


async def move(table):
    if not view_at(table).legal:
        await table.change(lambda state, now: play.ask_for_deal(state, ANNA.player, "", now))
        await settle(table)
    moment, first = table.state.moment, view_at(table).legal[0]

    def change(state, now):
        play.check_moment(state, moment)
        return play.move(state, ANNA.player, first, now)

    await table.change(change)
    await settle(table)


async def fail_at_work(bots, victim, fault):
    while not any(bots._local._warm.values()):
        await asyncio.sleep(0)
    os.kill(victim, fault)


def authors(database, table):
    with database.connect() as connection:
        return [entry.author for entry in games.load(connection, table.state.game_id).log]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP], ids=["dead", "late"])
def test_a_failed_worker_costs_a_safe_move_and_is_replaced(database, fault):
    async def scenario():
        async with seated(database, "club") as (club, visit, _):
            bots, table = club.services.bots, club.table_of(visit)
            # Not every lost job is one that a move waits for.
            while "fallback" not in authors(database, table):
                (victim,) = bots.pids
                # Stopped first, or it might be missed and replaced before it has been given a job.
                os.kill(victim, signal.SIGSTOP)
                failing = asyncio.create_task(fail_at_work(bots, victim, fault))
                while victim in bots.pids and "fallback" not in authors(database, table):
                    await move(table)
                await failing
                while not bots.pids:
                    await asyncio.sleep(0.1)
            assert bots.pids != [victim]
            recovered_at = table.state.seq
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
            table, told = club.table_of(visit), len(heard)
            view = view_at(table)
            rename("actions", "away")
            with pytest.raises(StoreError):
                await move(table)
            assert (len(heard), view_at(table)) == (told, view)
            rename("away", "actions")
            await club.services.tasks.stop()

            # A second server process gets its move in first; this one is refused, and catches up.
            other = Visit(ANNA, lambda _: None)
            await (elsewhere := Club(club.services)).enter(other)
            await move(elsewhere.table_of(other))
            with pytest.raises(DeclinedError, match="the game is at action"):
                await move(table)
            assert heard[-1].view == view_at(elsewhere.table_of(other)) != view

            tip = await tip_for(ANNA, table.state, table.state.moment, club.services.bots)
            assert tip.move in view_at(table).legal

    asyncio.run(scenario())
