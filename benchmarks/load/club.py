"""A real server on a Postgres that flushes every commit, and visitors with a game under way."""

import itertools
import random
import secrets
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache

import httpx
import psutil
from sqlalchemy import Engine, text

from benchmarks.load.player import member_cookies
from klaverjas.players.credentials.members import MEMBER_PREFIX
from klaverjas.players.tokens import new_token
from klaverjas.rules.actions import Deal, Draw, Kraak
from klaverjas.rules.game import GameSettings, new_game
from klaverjas.rules.view import seat_view
from klaverjas.settings import Settings
from klaverjas.store.connecting.database import open_database
from klaverjas.store.games import Entry
from klaverjas.tables import links
from klaverjas.web.shared.cookies import GUEST
from tests.support.people import add_guest, play, play_together, player_called
from tests.support.postgres import empty_database, postgres_server
from tests.support.server import Server, free_port

_MEMBER_SECRET = secrets.token_hex(32)
_SCRIPTS = 40


@dataclass(frozen=True)
class Club:
    origins: list[str]  # one for each server process
    metrics_ports: list[int]
    processes: list[psutil.Process]
    database: Engine
    http: httpx.AsyncClient

    @property
    def origin(self) -> str:
        return self.origins[0]

    async def member(self, name: str | None = None) -> tuple[str, str]:
        """Their id and cookies: of a new one, unless named."""
        name = name or secrets.token_hex(8)
        cookies = await member_cookies(self.http, _MEMBER_SECRET, name)
        return player_called(self.database, MEMBER_PREFIX + name), cookies

    async def regular(self, seed: int, is_member: bool) -> str:
        """The cookies of someone whose turn it is, at a random point in a game against masters."""
        player, cookies = await self.member() if is_member else self.guest()
        settings = GameSettings(1500 if is_member else 500)
        play(self.database, player, settings, datetime.now(UTC), log=_under_way(settings, seed))
        return cookies

    def guest(self) -> tuple[str, str]:
        """Their id and cookies."""
        token = new_token()
        return add_guest(self.database, token, datetime.now(UTC)), f"{GUEST.stem}={token}"

    def friends(self, seed: int, count: int) -> tuple[str, list[str]]:
        """The link to a table at a random point in a game, and the cookies of those who sit there."""
        settings, guests = GameSettings(1500), [self.guest() for _ in range(count)]
        players = {seat: player for seat, (player, _) in enumerate(guests)}
        table = play_together(
            self.database, players, settings, datetime.now(UTC), log=_under_way(settings, seed)
        )
        with self.database.begin() as connection:
            return links.add(connection, table.id), [cookies for _, cookies in guests]


def _under_way(settings: GameSettings, seed: int) -> list[Entry]:
    log = random_log(settings, random.Random(seed).randrange(_SCRIPTS))
    turns = [seq for seq, entry in enumerate(log) if entry.author == "person"]
    return log[: random.Random(f"turn {seed}").choice(turns)]


@cache
def random_log(settings: GameSettings, seed: int) -> list[Entry]:
    """A whole game of random moves, without kraken."""
    chance, game, log = random.Random(seed), new_game(settings), []
    deals = (Entry(Deal(f"{seed}/{hand}"), "chance") for hand in itertools.count())
    entry = Entry(Draw(str(seed)), "chance")
    while True:
        game = game.after(entry.action)
        log.append(entry)
        if game.winner is not None:
            return log
        if (seat := game.turn) is None:
            entry = next(deals)
        else:
            moves = [move for move in seat_view(game, seat).legal if move != Kraak(seat, raises=True)]
            entry = Entry(chance.choice(moves), "bot" if seat else "person")


@contextmanager
def new_databases(count: int) -> Iterator[list[Engine]]:
    with postgres_server(durable=True) as postgres, ExitStack() as stack:
        engines = [open_database(stack.enter_context(empty_database(postgres))) for _ in range(count)]
        for engine in engines:
            stack.callback(engine.dispose)
        with engines[0].connect() as connection:
            if any(
                connection.scalar(text(f"SHOW {name}")) != "on" for name in ("fsync", "synchronous_commit")
            ):
                raise SystemExit("This Postgres does not flush its commits, which would flatter the figures.")
        yield engines


@contextmanager
def new_sqlite() -> Iterator[list[Engine]]:
    with tempfile.TemporaryDirectory() as folder:
        engine = open_database(f"sqlite:///{folder}/club.db")
        yield [engine]
        engine.dispose()


@asynccontextmanager
async def open_club(database: Engine, processes: int = 1, **settings: object) -> AsyncIterator[Club]:
    """With the server's own defaults, which the tests' helper would otherwise lower."""
    ports, url = [free_port() for _ in range(processes)], database.url.render_as_string(hide_password=False)
    given = {name: value for name, value in settings.items() if value is not None}
    # Several processes divide the workers that one would have.
    workers = max(Settings().bot_workers // processes, 1)
    own = {"bot_ms": "", "bot_workers": workers, "member_secret": _MEMBER_SECRET}
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(url, metrics_port=port, **own | given)) for port in ports]
        origins, running = [it.origin for it in servers], [psutil.Process(it.process.pid) for it in servers]
        async with httpx.AsyncClient(base_url=origins[0], trust_env=False, timeout=60) as http:
            yield Club(origins, ports, running, database, http)
