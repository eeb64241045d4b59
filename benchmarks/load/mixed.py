"""A club's busiest hour: people alone, friends, watchers, the deals of the day, and an evening's round."""

import asyncio
import random
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import httpx

from benchmarks.load.club import Club
from benchmarks.load.gauges import Report
from benchmarks.load.player import open_socket
from benchmarks.load.tables import Crowd, crowd_in, row_of
from klaverjas.daily import days
from klaverjas.settings import DEFAULT_TIMEZONE
from tests.support.secretary import Secretary, members

_WATCHERS_A_TABLE = 10
# As someone's own page in a competition does.
_LOOK_EVERY_SECONDS = 7.0
_SECONDS_TO_PRESS = 1.0, 5.0
# Shorter than the server does. A browser asks again when the two cross, and httpx does not.
_KEPT_OPEN = httpx.Limits(keepalive_expiry=3.5)


@dataclass(frozen=True)
class Mix:
    """Numbers of tables, but for the watchers."""

    alone: int
    friends: int  # of two, three and four people
    daily: int
    evening: int
    watchers: int


async def run(club: Club, mix: Mix, seconds: float, card_seconds: float) -> None:
    report, today = Report(), days.today(datetime.now(UTC), DEFAULT_TIMEZONE)
    friends = [club.friends(seed, 2 + seed % 3) for seed in range(mix.friends)]
    daily, watchers = ([club.guest()[1] for _ in range(count)] for count in (mix.daily, mix.watchers))
    with httpx.Client(base_url=club.origin, trust_env=False, timeout=60) as http:
        secretary = Secretary(http, club.database).found(members(4 * mix.evening)).begin(str(today))
        async with crowd_in(club, card_seconds) as crowd:
            await crowd.grow_to(mix.alone)
            for link, cookies in friends:
                delay = crowd.some_delay()
                crowd.playing += [crowd.start(each, delay, f"?table={link}") for each in cookies]
            crowd.playing += [crowd.start(each, crowd.some_delay(), f"?day={today}") for each in daily]
            for number, each in enumerate(watchers if friends else ()):
                link, _ = friends[number // _WATCHERS_A_TABLE % len(friends)]
                crowd.playing.append(asyncio.create_task(_watch(club, each, link, crowd.some_delay())))
            await crowd.settle()
            report.add({"the evening": "has not begun", **row_of(crowd.notes, *await crowd.watch(seconds))})

            entrants = [
                httpx.AsyncClient(verify=False, trust_env=False, timeout=60, limits=_KEPT_OPEN)
                for _ in secretary.ids()
            ]
            links = [f"/competitions/own/{each.token}" for each in secretary.competition.people]
            crowd.playing += [
                asyncio.create_task(_take_part(club, crowd, browser, secretary.home, link))
                for browser, link in zip(entrants, links, strict=True)
            ]
            await asyncio.sleep(_LOOK_EVERY_SECONDS)
            readings, _ = await asyncio.gather(crowd.watch(seconds), asyncio.to_thread(_begin, secretary))
            report.add({"the evening": "is drawn, and all sit down", **row_of(crowd.notes, *readings)})
            report.add({"the evening": "is in play", **row_of(crowd.notes, *await crowd.watch(seconds))})


def _begin(secretary: Any) -> None:
    for step in ("draw", "online"):
        secretary.do(f"{secretary.tonight}/rounds/1/{step}")


async def _watch(club: Club, cookies: str, link: str, delay: float) -> str:
    await asyncio.sleep(delay)
    async with open_socket(random.choice(club.origins), cookies, f"?table={link}&watch=1") as socket:
        while True:
            await socket.recv(decode=False)


async def _take_part(club: Club, crowd: Crowd, browser: httpx.AsyncClient, home: str, link: str) -> str:
    """Keeps their own page open until it shows a chair, and takes that."""
    browser.base_url, seen = httpx.URL(random.choice(club.origins)), None
    async with browser:
        await asyncio.sleep(random.uniform(0, _LOOK_EVERY_SECONDS))
        while True:
            edition = (await browser.get(f"{home}/edition")).raise_for_status().text
            if edition != seen and "take-chair" in (await browser.get(link)).raise_for_status().text:
                break
            seen = edition
            await asyncio.sleep(_LOOK_EVERY_SECONDS)
        await asyncio.sleep(random.uniform(*_SECONDS_TO_PRESS))
        table = (await browser.post(f"{link}/chair")).next_request
    assert table is not None
    cookies = "; ".join(f"{name}={value}" for name, value in browser.cookies.items())
    return await crowd.start(cookies, query=f"?{table.url.query.decode()}")
