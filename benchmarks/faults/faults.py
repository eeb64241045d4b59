"""Every kind of fault, how often it comes, and which cannot come together."""

import signal
from collections.abc import Awaitable, Callable
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.faults.disk import Disk
from benchmarks.faults.stage import Setup, Stage
from benchmarks.faults.strikes import commits, connections, database, processes
from benchmarks.faults.strikes.migration import kill_migration


class Fault(NamedTuple):
    name: str
    weight: float  # low for those that cost seconds of processor time
    strike: Callable[[Stage, Random], Awaitable[None]]
    # Faults that share one of these do not come in the same round.
    needs: tuple[str, ...] = ()


_SERVER, _DATABASE, _DISK = ("server",), ("database",), ("database", "disk")
# The rarer a moment, the more has to be played for it.
_MOMENTS = {"card": 2, "deal": 1, "hand's end": 1, "game's end": 0.5, "new game": 0.3}
_MOMENTS |= {"phone's hand": 0.7, "evening's score": 1.3, "search for a table": 0.5}


def _at_commits(mishap: commits.Mishap, weight: float, needs: tuple[str, ...] = ()) -> list[Fault]:
    name, strike = commits.NAMES[mishap], partial(commits.spoil_commit, mishap=mishap)
    return [
        Fault(f"{name} ({at})", weight * share, partial(strike, moment=at), needs)
        for at, share in _MOMENTS.items()
    ]


_ON_BOTH = [
    Fault("kill -9 a server", 3, partial(processes.end_server, how=signal.SIGKILL), _SERVER),
    Fault("SIGTERM a server", 1.5, partial(processes.end_server, how=signal.SIGTERM), _SERVER),
    Fault("kill -9 a server's bot worker", 3, processes.kill_local_worker, _SERVER),
    Fault("kill -9 a migration", 4, kill_migration, _DATABASE),
    Fault("fill the disk", 5, database.fill_disk, _DISK),
    Fault("cut a browser", 8, partial(connections.break_browser, silently=False)),
    Fault("stall a browser for good", 4, partial(connections.break_browser, silently=True)),
    Fault("cut all browsers of a server", 6, connections.cut_door),
    Fault("stall all browsers of a server", 5, connections.stall_door),
]
_ON_SQLITE = [
    Fault("kill -9 a server as it commits", 4, processes.kill_as_sqlite_commits, _SERVER),
    Fault("hold SQLite's lock", 4, database.lock_sqlite, ("lock",)),
]
_ON_POSTGRES = [
    Fault("restart Postgres, fast", 5, partial(database.restart_postgres, mode="fast"), _DATABASE),
    Fault("restart Postgres, immediate", 6, partial(database.restart_postgres, mode="immediate"), _DATABASE),
    Fault("fill the disk until Postgres crashes", 2, database.fill_disk_of_the_log, _DISK),
    Fault("start a server without Postgres", 1.5, database.start_without_postgres, _SERVER + _DATABASE),
    Fault("cut a starting server from Postgres", 1.5, database.cut_a_starting_server, _SERVER),
    Fault("cut a server from Postgres", 14, connections.cut_wire),
    Fault(
        "stall a server's Postgres briefly", 8, partial(connections.stall_wire, until_paused=False), ("wire",)
    ),
    Fault(
        "stall a server's Postgres until it pauses",
        4,
        partial(connections.stall_wire, until_paused=True),
        ("wire", "server"),
    ),
    Fault("cut a server's LISTEN", 9, partial(connections.break_listener, silently=False)),
    Fault("stall a server's LISTEN", 4, partial(connections.break_listener, silently=True)),
    *_at_commits("lost", 3),
    *_at_commits("unanswered", 5),
    *_at_commits("stalled", 1.5),
    *_at_commits("killed", 0.3, _SERVER),
]
_ON_A_CLUSTER = [
    Fault("kill -9 a Dask worker", 14, processes.kill_dask_worker, ("worker",)),
    Fault("kill -9 the scheduler", 10, processes.kill_scheduler, ("scheduler",)),
]
FAULTS: dict[Setup, list[Fault]] = {
    "sqlite": _ON_BOTH + _ON_SQLITE,
    "postgres": _ON_BOTH + _ON_POSTGRES,
    "pooler": [*_ON_BOTH, *_ON_POSTGRES, Fault("kill -9 PgBouncer", 10, database.kill_pooler, _DATABASE)],
    "cluster": _ON_BOTH + _ON_POSTGRES + _ON_A_CLUSTER,
}


def possible_on(disk: Disk, faults: list[Fault]) -> list[Fault]:
    return [fault for fault in faults if disk.is_small or "disk" not in fault.needs]
