"""Who is in the club during a run."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import httpx

from benchmarks.faults.browsing import Browser
from benchmarks.faults.evenings import Hall, Organiser, Phone, Usher
from benchmarks.faults.finding import Finder
from benchmarks.faults.learners import Pupil, Reviewer
from benchmarks.faults.people import Person
from benchmarks.faults.player import BROWSER, FRIENDS, Player
from benchmarks.faults.stage import NOON, Stage
from klaverjas.players.credentials import vips
from klaverjas.players.tokens import new_token
from klaverjas.web.shared.cookies import GUEST
from tests.support.secretary import Secretary, members

_VIPS = _STRANGERS = 2


@asynccontextmanager
async def busy(stage: Stage, seed: int) -> AsyncIterator[list[Person]]:
    """Everyone who must be able to go on after a fault."""
    await _seat_players(stage, seed)
    hall, online = await asyncio.to_thread(_found_competition, stage), await _admit(stage, "Online", seed)
    # A boom is long, and each should end several times in a run.
    online.is_at_evening, online.dawdle_seconds = True, 0.5
    # A connection for each request, so that a fault does not strike one that lies idle.
    http = httpx.AsyncClient(headers={"Connection": "close", "User-Agent": BROWSER}, verify=False)
    common = Browser(http, [host.door for host in stage.hosts], stage.ledger), stage.tempo, seed
    organiser, phone = Organiser("Organiser", hall, *common), Phone("Phone", hall, *common)
    usher, pupil = Usher("Usher", hall, *common), Pupil("Pupil", f"{GUEST.stem}={new_token()}", *common)
    reviewer = Reviewer("Reviewer", stage.players[0].cookies, *common)
    strangers = [await _admit(stage, f"Stranger {number}", seed) for number in range(_STRANGERS)]
    finders = {Finder("Finder", each.cookies, *common): each for each in strangers}
    async with http, asyncio.TaskGroup() as tasks:
        first_game = await usher.seat(online)
        for finder, stranger in finders.items():
            stranger.is_matched = True
            await finder.seat(stranger)
        playing = [tasks.create_task(player.play()) for player in stage.players]
        jobs = [organiser.work(), phone.work(), usher.work(online, first_game), pupil.work()]
        jobs += [reviewer.work(stage.players[0]), *(finder.work(each) for finder, each in finders.items())]
        working = [*map(tasks.create_task, jobs)]
        yield [*stage.players, organiser, phone, pupil]
        for caller in (organiser, phone, usher, pupil, reviewer, *finders):
            caller.is_leaving = True
        if not stage.ledger.is_stuck:
            await stage.ledger.expect(
                lambda: not all(task.done() for task in working), "a form gets no answer"
            )
        for task in playing + working:
            task.cancel()


async def _seat_players(stage: Stage, seed: int) -> None:
    for number in range(_VIPS):
        await _admit(stage, f"VIP {number}", seed, is_vip=True)
    (await _admit(stage, "Guest", seed)).is_rated = True
    (await _admit(stage, "Daily", seed)).query = {"day": str(datetime.now(ZoneInfo(NOON)).date())}
    (await _admit(stage, "Klaberjass", seed, is_vip=True)).query = {"game": "klaberjass"}
    friends = [await _admit(stage, f"Friend {seat}", seed, is_vip=seat == 0) for seat in range(FRIENDS)]
    token = await friends[0].invite()
    for seat, friend in enumerate(friends):
        friend.query, friend.seat, friend.dawdle_seconds = {"table": token}, seat, 1.5
    (await _admit(stage, "Watcher", seed)).query = {"table": token, "watch": "1"}


async def _admit(stage: Stage, name: str, seed: int, *, is_vip: bool = False) -> Player:
    origin, headers = stage.hosts[0].server.origin, {"User-Agent": BROWSER}
    async with httpx.AsyncClient(base_url=origin, headers=headers, verify=False, timeout=60) as http:
        (await http.get("/")).raise_for_status()
        if is_vip:
            login = vips.add(stage.database, name, datetime.now(UTC)).login
            (await http.post("/api/vip/login", json={"login": login})).raise_for_status()
    doors = [host.door for host in stage.hosts]
    stage.players.append(Player(name, _as_header(http.cookies), doors, stage.ledger, stage.tempo, seed))
    return stage.players[-1]


def _found_competition(stage: Stage) -> Hall:
    origin, headers = stage.hosts[0].server.origin, {"User-Agent": BROWSER}
    with httpx.Client(base_url=origin, headers=headers, verify=False, timeout=60) as http:
        competition = Secretary(http, stage.database).found(members(4), rounds=1).competition
    return Hall(competition, _as_header(http.cookies), stage.database)


def _as_header(cookies: httpx.Cookies) -> str:
    return "; ".join(f"{name}={value}" for name, value in cookies.items())
