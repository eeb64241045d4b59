"""The scoreboard, resuming a game and housekeeping, on databases of several sizes side by side."""

import json
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta

from sqlalchemy import Engine, text

from benchmarks.load.club import Club, open_club, random_log
from benchmarks.load.gauges import Report, percentile_ms
from benchmarks.load.player import open_socket
from klaverjas.results.board import PLACES
from klaverjas.rules.game import GameSettings
from klaverjas.settings import Settings
from klaverjas.tables.live.housekeeping import tidy
from tests.support.people import HANDLERS, add_guest, play

_GAMES_A_MEMBER = 20
_TIDYINGS = 5

# A year of games that all count, each with its moves.
_FILL = """
SET LOCAL session_replication_role = replica;
INSERT INTO players (id, kind, name, joined_at)
SELECT 'member' || n, 'member', 'Member ' || n, now() FROM generate_series(0, {members} - 1) n;
INSERT INTO credentials SELECT 'member', id, id, false FROM players WHERE kind = 'member';

CREATE TEMPORARY TABLE played ON COMMIT DROP AS
SELECT md5(n::text) AS id, 'member' || floor({members} * random() ^ 2) AS player,
       now() - interval '365 days' * (1 - n::float / {games}) AS at,
       (900 + 450 * (random() + random()))::int AS score, (900 + 900 * random())::int AS others
FROM generate_series(1, {games}) n;

INSERT INTO games (id, format, settings, ended_at, status, result, log)
SELECT played.id, format, settings, at, 'finished',
       json_build_object('totals', ARRAY[score, others], 'winner', (others > score)::int), log
FROM played, games WHERE games.id = '{model}';

INSERT INTO seats (game_id, seat, player) SELECT id, 0, player FROM played;
INSERT INTO scores (game_id, player, month, score, difference, finished_at)
SELECT id, player, to_char(at, 'YYYY-MM'), score, score - others, at FROM played;
"""


def fill(database: Engine, count: int) -> None:
    settings, now = GameSettings(1500), datetime.now(UTC)
    model = play(database, add_guest(database, when=now), settings, now, log=random_log(settings, 0))
    with database.begin() as connection:
        members = max(count // _GAMES_A_MEMBER, 1)
        connection.exec_driver_sql(_FILL.format(games=count, members=members, model=model.game_id))
    with database.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        connection.execute(text("ANALYZE"))


async def compare(databases: dict[int, Engine], tries: int) -> None:
    """The sizes take turns, so that whatever else the machine does falls on all of them alike."""
    seconds: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    async with AsyncExitStack() as stack:
        clubs = {
            size: await stack.enter_async_context(open_club(database, bot_workers=1))
            for size, database in databases.items()
        }
        for seed in range(tries):
            for size, club in clubs.items():
                last_month = f"{datetime.now(UTC).replace(day=1) - timedelta(days=2):%Y-%m}"
                cookies = await club.regular(seed, is_member=True)
                seconds["scoreboard"][size].append(await _timed(_board, club, last_month))
                seconds["resuming a game"][size].append(await _timed(_resume, club, cookies))
                if seed < _TIDYINGS:
                    seconds["housekeeping"][size].append(await _timed(_tidy, club.database))
    report = Report()
    for name, by_size in seconds.items():
        medians = {size: percentile_ms(each, 50) for size, each in by_size.items()}
        ratio = medians[max(medians)] / medians[min(medians)]
        cells = {f"{size:,} games": f"{ms:.1f}" for size, ms in medians.items()}
        report.add({"median ms": name, **cells, "ratio": f"{ratio:.2f}"})


async def _timed(work: Callable[..., Awaitable[None]], *args: object) -> float:
    began = time.monotonic()
    await work(*args)
    return time.monotonic() - began


async def _board(club: Club, month: str) -> None:
    board = (await club.http.get("/api/scoreboard", params={"month": month})).raise_for_status().json()
    assert len(board["entries"]) == PLACES


async def _resume(club: Club, cookies: str) -> None:
    async with open_socket(club.origin, cookies) as socket:
        assert json.loads(await socket.recv())["view"]["legal"]


async def _tidy(database: Engine) -> None:
    """An hourly round with next to nothing to delete: what it costs to look."""
    now = datetime.now(UTC)
    await tidy(database, HANDLERS, Settings(), now, last_time=now - timedelta(hours=1))
