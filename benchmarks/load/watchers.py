"""Four friends' moves, in rounds with a crowd of watchers and without."""

import asyncio
import multiprocessing
import os
import time
from collections import defaultdict
from types import SimpleNamespace
from typing import Any
from urllib.parse import urlsplit

from benchmarks.load.club import Club
from benchmarks.load.gauges import Report, percentile_ms
from benchmarks.load.player import open_socket
from klaverjas.players.tokens import new_token
from klaverjas.web.shared.cookies import GUEST
from tests.support.friends import Friend, start

# Several times as fast as people play.
_SECONDS_A_MOVE = 0.2
_MOVES_A_ROUND = 75


def compare(club: Club, crowd: int, rounds: int) -> None:
    """The rounds take turns, so that whatever else the machine does falls on both alike."""
    server = SimpleNamespace(origin=club.origin, port=urlsplit(club.origin).port)
    friends: list[Any] = [Friend(server) for _ in range(4)]
    token = friends[0].invite("Anna", rules={"length": "boom"})
    for seat, friend in enumerate(friends[1:], 1):
        friend.come(token)
        friend.sit(seat, f"Friend {seat}")
    start(friends)
    seconds: dict[int, list[tuple[float, float]]] = defaultdict(list)
    for count in [0, crowd] * rounds:
        gallery = multiprocessing.get_context("spawn").Process(
            target=_watch, args=(club.origin, token, count)
        )
        gallery.start()
        if count or seconds:
            counted = {"type": "watchers", "count": count}
            friends[0].hear_until(lambda it, counted=counted: it.heard[-1] == counted)
        seconds[count] += [_move(friends) for _ in range(_MOVES_A_ROUND)]
        gallery.terminate()
        gallery.join()

    report = Report()
    for which, name in enumerate(("the mover is told", "all four are told")):
        for percent in (50, 99):
            alone, watched = (
                percentile_ms([each[which] for each in seconds[it]], percent) for it in (0, crowd)
            )
            figures = {"no watchers": f"{alone:.1f}", f"{crowd} watchers": f"{watched:.1f}"}
            report.add(
                {"ms until": f"{name}, percentile {percent}", **figures, "ratio": f"{watched / alone:.2f}"}
            )


def _move(friends: list[Any]) -> tuple[float, float]:
    time.sleep(_SECONDS_A_MOVE)
    while friends[0].view["turn"] is None:
        moment = friends[0].request("rematch" if friends[0].view["phase"] == "game-over" else "deal")
        for friend in friends:
            friend.tell(moment)
        for friend in friends:
            _hear_past(friend, moment)
        time.sleep(_SECONDS_A_MOVE)
    mover = friends[friends[0].view["turn"]]
    request, began = mover.next_request(), time.monotonic()
    mover.tell(request)
    _hear_past(mover, request)
    told = time.monotonic()
    for friend in friends:
        _hear_past(friend, request)
    return told - began, time.monotonic() - began


def _hear_past(friend: Any, request: dict[str, Any]) -> None:
    friend.hear_until(lambda it: (it.latest["game"], it.latest["seq"]) != (request["game"], request["seq"]))


def _watch(origin: str, token: str, count: int) -> None:
    """In a process of low priority, since real watchers bring their own machines."""

    async def one() -> None:
        async with open_socket(origin, f"{GUEST.stem}={new_token()}", f"?table={token}&watch=1") as socket:
            async for _ in socket:
                pass

    async def all_of_them() -> None:
        await asyncio.gather(*(one() for _ in range(count)))

    os.nice(19)
    asyncio.run(all_of_them())
