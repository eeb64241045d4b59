"""Pages, the end of a game and housekeeping, on databases of several sizes side by side."""

import json
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta
from itertools import count

from sqlalchemy import Engine

from benchmarks.load.club import Club, open_club, random_log
from benchmarks.load.gauges import Report, percentile_ms
from benchmarks.load.player import fetch, open_socket
from klaverjas.daily import days
from klaverjas.rules.game import GameSettings
from klaverjas.settings import DEFAULT_TIMEZONE, Settings
from klaverjas.store.games import Entry
from klaverjas.tables.live.housekeeping import tidy
from tests.support.people import HANDLERS, play, play_daily

_TIDYINGS = 5


async def compare(databases: dict[int, Engine], tries: int) -> None:
    """The sizes take turns, so that whatever else the machine does falls on all of them alike."""
    seconds: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    async with AsyncExitStack() as stack:
        clubs = {
            size: await stack.enter_async_context(open_club(database, bot_workers=1))
            for size, database in databases.items()
        }
        for turn in range(tries):
            for size, club in clubs.items():
                async for name, taken in _one_visit(club, turn):
                    seconds[name][size].append(taken)
    report = Report()
    for name, by_size in seconds.items():
        medians = {size: percentile_ms(each, 50) for size, each in by_size.items()}
        ratio = medians[max(medians)] / medians[min(medians)]
        cells = {f"{size:,} games": f"{ms:.1f}" for size, ms in medians.items()}
        report.add({"median ms": f"{name:32}", **cells, "ratio": f"{ratio:.2f}"})


async def _one_visit(club: Club, turn: int) -> AsyncIterator[tuple[str, float]]:
    now = datetime.now(UTC)
    # One whose games are all reviewed, and who has an entry.
    _, cookies = await club.member(f"member{10 + 10 * (turn % 90)}")
    game = (await fetch(club.http, "/api/me/games", cookies)).json()["games"][0]["id"]
    last_month = f"{now.replace(day=1) - timedelta(days=2):%Y-%m}"
    for name, address in {
        "a month's scoreboard": f"/scoreboard?month={last_month}",
        "/me": "/me",
        "/api/me/games": "/api/me/games",
        "a game's sheet": f"/me/games/{game}",
        "/ladder": "/ladder",
        "the window of /daily": "/_room/daily",
        "/api/daily": "/api/daily",
    }.items():
        yield name, await _timed(fetch(club.http, address, cookies))

    player, cookies = await club.member()
    log = _ended_by_the_person(GameSettings(1500))
    play(club.database, player, GameSettings(1500), now, -1, log, rated=True)
    resuming, ending = await _finish(club, cookies, "")
    yield "connecting and resuming a game", resuming
    yield "the last card of a rated game", ending

    play_daily(club.database, player, now, _ended_by_the_person(days.SETTINGS)[:-1])
    _, ending = await _finish(club, cookies, f"?day={days.today(now, DEFAULT_TIMEZONE)}")
    yield (
        "the day's last card, and its result",
        ending + await _timed(fetch(club.http, "/_room/daily", cookies)),
    )
    if turn < _TIDYINGS:
        # With next to nothing to delete: what it costs to look.
        yield (
            "an hourly round of housekeeping",
            await _timed(tidy(club.database, HANDLERS, Settings(), now, now - timedelta(hours=1))),
        )


def _ended_by_the_person(settings: GameSettings) -> list[Entry]:
    return next(log for seed in count() if (log := random_log(settings, seed))[-1].author == "person")


async def _finish(club: Club, cookies: str, query: str) -> tuple[float, float]:
    """The seconds to find the game, and to have its last card acknowledged."""
    began = time.monotonic()
    async with open_socket(club.origin, cookies, query) as socket:
        update, resumed = json.loads(await socket.recv()), time.monotonic()
        move = {
            "type": "move",
            "game": update["game"],
            "seq": update["seq"],
            "move": update["view"]["legal"][0],
        }
        await socket.send(json.dumps(move))
        assert json.loads(await socket.recv())["view"]["phase"] == "game-over"
        return resumed - began, time.monotonic() - resumed


async def _timed(work: Awaitable[object]) -> float:
    began = time.monotonic()
    await work
    return time.monotonic() - began
