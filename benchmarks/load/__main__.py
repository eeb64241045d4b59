"""`python -m benchmarks.load --help`. Each command starts its own Postgres and server on 127.0.0.1."""

import asyncio
import gc
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.load import cost as costing
from benchmarks.load import idle as idling
from benchmarks.load import mixed as mixing
from benchmarks.load import stored as storing
from benchmarks.load import tables as playing
from benchmarks.load import watchers as watching
from benchmarks.load.club import Club, new_databases, new_sqlite, open_club
from benchmarks.load.filling import fill
from klaverjas.web.serving.server import allow_many_connections

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

_CardSeconds = Annotated[float, typer.Option(help="The time from one card on a table to the next.")]
_Processes = Annotated[int, typer.Option(min=1, help="Server processes. Each visitor goes to any of them.")]
_BotMs = Annotated[float | None, typer.Option(help="KLAVERJAS_BOT_MS; by default each level's own.")]


def _in_a_club(
    measure: Callable[[Club], Awaitable[object]], processes: int = 1, sqlite: bool = False, **settings: object
) -> None:
    async def run() -> None:
        with new_sqlite() if sqlite else new_databases(1) as (database,):
            async with open_club(database, processes, **settings) as club:
                gc.disable()  # or the players' own collections would count as the server's delay
                await measure(club)

    allow_many_connections()
    asyncio.run(run())


@app.command()
def tables(
    sizes: Annotated[list[int], typer.Argument(help="Numbers of tables, each a row.")],
    seconds: Annotated[float, typer.Option(help="How long each row is measured.")] = 60,
    knocking: Annotated[int, typer.Option(help="New visitors who try to get in, for one more row.")] = 0,
    reviewing: Annotated[
        bool, typer.Option(help="One more row, in which everyone reviews every hand.")
    ] = False,
    card_seconds: _CardSeconds = 3,
    bot_ms: _BotMs = None,
    processes: _Processes = 1,
    sqlite: Annotated[bool, typer.Option(help="In place of Postgres.")] = False,
) -> None:
    """Latency, fallbacks, thinking time and processor use by the number of tables in play."""
    _in_a_club(
        lambda club: playing.curve(club, sizes, seconds, card_seconds, knocking, reviewing),
        processes,
        sqlite,
        bot_ms=bot_ms,
    )


@app.command()
def mixed(
    alone: Annotated[int, typer.Option(help="Tables, as are the next three.")] = 300,
    friends: int = 100,
    daily: int = 50,
    evening: Annotated[int, typer.Option(min=1)] = 50,
    watchers: int = 200,
    seconds: Annotated[float, typer.Option(help="How long each row is measured.")] = 20,
    card_seconds: _CardSeconds = 3,
    processes: _Processes = 1,
) -> None:
    """All ways to play at once, before, at and after the start of an evening's round."""
    mix = mixing.Mix(alone, friends, daily, evening, watchers)
    _in_a_club(lambda club: mixing.run(club, mix, seconds, card_seconds), processes)


@app.command()
def cost(
    against: Annotated[
        list[Path], typer.Argument(exists=True, file_okay=False, help="Other checkouts, with a built client.")
    ],
    tables: int = 400,
    seconds: float = 30,
    rounds: int = 1,
    processes: Annotated[int, typer.Option(help="Two more rows, with so many server processes.")] = 1,
) -> None:
    """Processor time for each action, of this checkout and of others."""
    costing.compare(against, tables, seconds, rounds, processes)


@app.command()
def soak(
    tables: int = 200, minutes: float = 30, card_seconds: _CardSeconds = 3, bot_ms: _BotMs = None
) -> None:
    """Memory over a long run, while visitors come and go."""
    _in_a_club(lambda club: playing.soak(club, tables, minutes, card_seconds), bot_ms=bot_ms)


@app.command()
def idle(connections: int = 2000, seconds: float = 30) -> None:
    """Memory and processor use of connections that do nothing."""
    _in_a_club(lambda club: idling.idle(club, connections, seconds))


@app.command()
def watchers(crowd: int = 200, rounds: int = 4) -> None:
    """How long a table's moves take with a crowd of watchers, and without."""
    _in_a_club(lambda club: asyncio.to_thread(watching.compare, club, crowd, rounds))


@app.command()
def stored(
    sizes: Annotated[list[int], typer.Argument(help="Numbers of stored games, each a database.")],
    tries: int = 200,
) -> None:
    """Pages, the end of a game and housekeeping, by the number of stored games: 100,000 or more."""
    with new_databases(len(sizes)) as databases:
        for size, database in zip(sizes, databases, strict=True):
            fill(database, size)
        asyncio.run(storing.compare(dict(zip(sizes, databases, strict=True)), tries))


if __name__ == "__main__":
    app()
