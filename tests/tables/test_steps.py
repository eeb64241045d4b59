"""Many tables' moves in one transaction, and who hears of them."""

import asyncio
import json
from contextlib import aclosing
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import select

from klaverjas.store.connecting.broadcast import Listener, announce
from klaverjas.store.connecting.database import StoreError
from klaverjas.store.connecting.transactions import SharedTransactions, transact
from klaverjas.store.players import sessions
from klaverjas.store.schema import tables
from klaverjas.tables import steps, storage
from klaverjas.tables.changes import chairs, play
from tests.support.people import COUNTING, NOW, add_guest, play_together, random_log

on_postgres = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
LOG = random_log(COUNTING)


def step_at(table):
    after = replace(play.act(table, LOG[table.seq], NOW), version=table.version + 1, due_at=NOW)
    return steps.Step(table, replace(after, secret="next") if table.game.turn is None else after, "one")


def lay(database, length):
    return play_together(database, {0: add_guest(database)}, length=length, log=LOG)


def stored(database, table):
    with database.begin() as connection:
        return storage.load(connection, table.id)


def test_only_an_action_that_nothing_follows_from_is_a_step(database):
    step, last = step_at(lay(database, 9)), step_at(lay(database, len(LOG) - 1))
    assert steps.is_step(step.before, step.after)
    assert not steps.is_step(last.before, last.after)
    for other in (
        chairs.stand_in(step.after, 0),
        replace(step.after, is_closed=True),
        step_at(step.after).after,
    ):
        assert not steps.is_step(step.before, other)


def test_steps_are_stored_together_but_none_twice_and_none_that_is_stale(database):
    hands_end = next(seq for seq, entry in enumerate(LOG) if seq > 1 and entry.author == "chance") - 1
    deal, card, last_card, stale = (step_at(lay(database, length)) for length in (1, 9, hands_end, 9))
    assert last_card.after.log[-1].note
    with database.begin() as connection:
        storage.save(connection, stale.before, closed := replace(stale.before, is_closed=True, version=9), {})
        results = steps.save_all(connection, [deal, card, last_card, stale, replace(card)])
    assert (results[0], results[2], results[3], results[1] + results[4]) == (True, True, False, 1)
    assert [stored(database, each.before) for each in (deal, card, last_card, stale)] == [
        deal.after,
        card.after,
        last_card.after,
        closed,
    ]


def test_a_step_is_stored_only_while_its_session_holds(database):
    with database.begin() as connection:
        for name, hours in (("live", 1), ("expired", -1)):
            sessions.add(
                connection, sessions.Session(name, None, "", NOW + timedelta(hours=hours), *[None] * 3)
            )
    asked = [replace(step_at(lay(database, 9)), session=name) for name in ("live", "expired", "ended")]
    with database.begin() as connection:
        assert steps.save_all(connection, asked) == [True, False, False]


@on_postgres
def test_a_table_that_is_locked_holds_up_no_other(database):
    locked, free = (step_at(lay(database, 9)) for _ in range(2))
    with database.begin() as holder, database.begin() as connection:
        holder.execute(select(tables).filter_by(id=locked.before.id).with_for_update())
        assert steps.save_all(connection, [locked, free]) == [False, True]
    assert stored(database, locked.before) == locked.before


def test_what_comes_at_once_shares_a_transaction_and_its_failure(database):
    def work(connection, items):
        connection.exec_driver_sql("SELECT 1" if all(items) else "no statement")
        return [items] * len(items)

    async def scenario():
        shared = SharedTransactions(database, work, 0.01)
        failed = await asyncio.gather(shared.add(0), shared.add(1), return_exceptions=True)
        assert [isinstance(each, StoreError) for each in failed] == [True, True]
        assert await asyncio.gather(shared.add(2), shared.add(3)) == [[2, 3], [2, 3]]

    asyncio.run(scenario())


@on_postgres
def test_a_process_hears_only_what_it_follows_and_a_move_but_no_deal_comes_along(database):
    card, deal, elsewhere, left = (step_at(lay(database, length)) for length in (9, 1, 9, 9))

    async def scenario():
        listener = Listener(database, "other")
        async with aclosing(listener.news()) as news, asyncio.timeout(60):
            assert await anext(news) == "back"
            await listener.follow(card.before.id, deal.before.id, left.before.id)
            listener.unfollow(left.before.id)
            await listener.follow("anna")
            await transact(database, steps.save_all, [elsewhere, left, card, deal])
            await transact(database, announce, player="bert")
            await transact(database, announce, player="anna")
            return [await anext(news) for _ in range(3)]

    of_card, of_deal, last = asyncio.run(scenario())
    assert last == {"player": "anna"}
    heard = steps.after_hearing(card.before, of_card)
    assert (heard, heard.game) == (card.after, card.after.game)
    assert card.after.secret not in json.dumps(of_card)
    assert steps.after_hearing(card.after, of_card) is None
    assert of_deal == {"table": deal.before.id, "process": "one"}
