import asyncio
import time

import pytest

from klaverjas.web.serving import giving_way
from klaverjas.web.serving.giving_way import BUSY_FROM_TABLES, GivingWay


def let_in(tables, *paths):
    """The order in which requests that come together begin and are answered."""
    seen = []

    async def app(scope, receive, send):
        seen.append(scope["path"])
        await asyncio.sleep(0.02)
        if scope["path"] == "/silent":
            await other_is_answered.wait()
        await send({"type": "http.response.start"})

    async def send(_):
        seen.append("answer")
        other_is_answered.set()

    async def rush():
        door = GivingWay(app, lambda: tables)
        async with asyncio.timeout(60):
            await asyncio.gather(*(door({"type": "http", "path": it}, None, send) for it in paths))

    other_is_answered = asyncio.Event()
    asyncio.run(rush())
    return seen


@pytest.fixture(autouse=True)
def with_a_full_core(monkeypatch):
    monkeypatch.setattr(time, "process_time", time.monotonic)
    monkeypatch.setattr(giving_way, "_LONGEST_SHUT_SECONDS", 600)
    monkeypatch.setitem(giving_way.LONGEST_WAIT_SECONDS, "http", 600)


def test_with_few_tables_nothing_waits():
    assert let_in(BUSY_FROM_TABLES - 1, "/a", "/b") == ["/a", "/b", "answer", "answer"]


def test_with_many_requests_take_turns_but_a_health_check_does_not():
    seen = let_in(BUSY_FROM_TABLES, "/a", "/b", "/healthz")
    assert seen == ["/a", "/healthz", "answer", "answer", "/b", "answer"]


@pytest.mark.parametrize("because", ["the core is free", "the turn is over", "it has waited long enough"])
def test_a_request_without_an_answer_keeps_no_other_out(monkeypatch, because):
    if because == "the core is free":
        monkeypatch.setattr(time, "process_time", lambda: 0)
    elif because == "the turn is over":
        monkeypatch.setattr(giving_way, "_LONGEST_SHUT_SECONDS", 0.01)
    else:
        monkeypatch.setitem(giving_way.LONGEST_WAIT_SECONDS, "http", 0.01)
    assert let_in(BUSY_FROM_TABLES, "/silent", "/b") == ["/silent", "/b", "answer", "answer"]
