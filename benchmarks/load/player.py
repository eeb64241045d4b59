"""A person who plays whole games over the room's WebSocket, at a set pace, and times the answers."""

import asyncio
import json
import math
import random
import secrets
import time
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import httpx
import jwt
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException
from websockets.typing import Origin

from klaverjas.players.credentials.members import AUDIENCE

Message = dict[str, Any]

_BROWSER = "klaverjas-load"
_STRANGER = {"User-Agent": _BROWSER, "Cookie": ""}
# As in the room's own client.
PING_AFTER_SECONDS = 10.0
_RETRY_SECONDS = 0.3
_IN_PERSON = "here", "gone"


@dataclass
class Notes:
    """What players saw. Many may share one."""

    move_seconds: list[float] = field(default_factory=list)  # from sending a move to its update
    bot_seconds: list[float] = field(default_factory=list)  # from the update before a bot's move to its own
    # Cards, finished games, reconnections, and refusals and dismissals by their cause.
    counts: Counter[str] = field(default_factory=Counter)

    def clear(self) -> None:
        self.move_seconds.clear()
        self.bot_seconds.clear()
        self.counts.clear()


async def guest_cookies(http: httpx.AsyncClient) -> str:
    return _cookies(await http.get("/", headers=_STRANGER))


async def member_cookies(http: httpx.AsyncClient, secret: str, name: str | None = None) -> str:
    """A member, whose games against masters count for the board: a new one, unless named."""
    once = secrets.token_hex(8)
    claims = {"aud": AUDIENCE, "sub": name or once, "name": once, "jti": once, "exp": int(time.time()) + 60}
    query = {"token": jwt.encode(claims, secret, algorithm="HS256")}
    return _cookies(await http.get("/member", params=query, headers=_STRANGER))


async def fetch(http: httpx.AsyncClient, address: str, cookies: str) -> httpx.Response:
    return (await http.get(address, headers=_STRANGER | {"Cookie": cookies})).raise_for_status()


async def review(http: httpx.AsyncClient, cookies: str, update: Message) -> str:
    """Asks for the hand that has just ended as the review window does. Returns how that went."""
    path = f"/_room/review/{update['game']}/{len(update['view']['sheet'])}"
    headers = _STRANGER | {"Cookie": cookies}
    answer = await http.get(path, headers=headers)
    while answer.is_success and not answer.json().get("done"):
        answer = await http.get(f"{path}/analysis", headers=headers)
    return "reviews" if answer.is_success else f"reviews refused with {answer.status_code}"


def _cookies(response: httpx.Response) -> str:
    if not response.cookies:
        raise RuntimeError(f"{response.url.path} gave status {response.status_code} and no cookie")
    return "; ".join(f"{name}={value}" for name, value in response.cookies.items())


def open_socket(origin: str, cookies: str, query: str = "") -> connect:
    return connect(
        f"ws{origin.removeprefix('http')}/_room/socket{query}",
        origin=Origin(origin),
        additional_headers={"Cookie": cookies},
        user_agent_header=_BROWSER,
        proxy=None,
        ping_interval=None,
        close_timeout=1,
    )


class Player:
    """Plays random legal moves, game after game. A lost connection is made again, to any of `origins`.

    The table gets one card every `card_seconds` on average, since the player waits out the time that
    the computer players' cards take in the room. Calls and deals come on top of that.
    """

    def __init__(
        self,
        origins: Sequence[str],
        cookies: str,
        notes: Notes,
        card_seconds: float,
        seed: int,
        query: str = "",
    ) -> None:
        """`query` leads to a table by its link, or to a day's deals."""
        self._query = query
        self._computers: Collection[int] | None = None  # their seats, at a shared table
        self._counts_cards = True  # one person at each table does
        self.latest: Message | None = None  # the last update
        self.after_a_hand: Callable[[Message], object] = lambda _: None
        self._origins, self._cookies, self._notes = origins, cookies, notes
        self._card_seconds = card_seconds
        self._random = random.Random(seed)
        self._request: Message | None = None
        self._sent_at = self._updated_at = self._due = 0.0

    async def play(self) -> str:
        """Until cancelled, or dismissed: then it returns the reason."""
        self._due = time.monotonic()
        while True:
            with suppress(OSError, WebSocketException):
                origin = self._random.choice(self._origins)
                async with open_socket(origin, self._cookies, self._query) as socket:
                    return await self._converse(socket)
            self._notes.counts["reconnections"] += 1
            await asyncio.sleep(_RETRY_SECONDS * self._random.uniform(0.75, 1.25))

    async def _converse(self, socket: ClientConnection) -> str:
        self._request, self._updated_at = None, 0.0
        plan: Message | None = None
        act_at, pinged = 0.0, False
        while True:
            wait = act_at - time.monotonic() if plan else math.inf
            try:
                async with asyncio.timeout(min(wait, PING_AFTER_SECONDS)):
                    message = from_json(await socket.recv(decode=False))
            except TimeoutError:
                if pinged and wait > PING_AFTER_SECONDS:  # not a move that fell due just after a ping
                    raise
                if wait <= PING_AFTER_SECONDS:
                    self._request, self._sent_at, plan = plan, time.monotonic(), None
                    await socket.send(json.dumps(self._request))
                else:
                    await socket.send('{"type":"ping"}')
                pinged = True
                continue
            pinged = False
            match message["type"]:
                case "vacant":
                    plan, act_at = {"type": "new-game", "replacing": None}, 0.0
                case "update":
                    self._take(message)
                    plan, act_at = self._plan(message)
                case "seating":
                    in_person = [chair["presence"] in _IN_PERSON for chair in message["chairs"]]
                    self._computers = [seat for seat, is_person in enumerate(in_person) if not is_person]
                    self._counts_cards = not any(in_person[: message["seat"]])
                case "refused":
                    self._notes.counts[f"refused: {message['code']}"] += 1
                    # A new connection shows where the game stands.
                    raise ConnectionResetError
                case "dismissed":
                    self._notes.counts[f"dismissed: {message['reason']}"] += 1
                    return str(message["reason"])

    def _take(self, update: Message) -> None:
        now, before, request = time.monotonic(), self.latest, self._request
        # Without events it is a snapshot, which answers nothing.
        if before and update["events"] and (update["game"], update["seq"] - 1) == _moment(before):
            if request and _moment(request) == _moment(before):
                if self._computers is None or request["type"] == "move":  # a deal waits for the others
                    self._notes.move_seconds.append(now - self._sent_at)
            elif self._updated_at and (self._computers is None or before["view"]["turn"] in self._computers):
                self._notes.bot_seconds.append(now - self._updated_at)
            if before["view"]["phase"] == "play":
                self._notes.counts["cards"] += self._counts_cards
                self._due += self._card_seconds
            self._notes.counts["games"] += update["view"]["phase"] == "game-over"
            if update["view"]["turn"] is None:
                self.after_a_hand(update)
        self.latest, self._request, self._updated_at = update, None, now

    def _plan(self, update: Message) -> tuple[Message | None, float]:
        view, moment = update["view"], {"game": update["game"], "seq": update["seq"]}
        soon = time.monotonic() + self._card_seconds * self._random.uniform(0.1, 0.5)
        if view["phase"] == "game-over" and self._query:
            return {"type": "rematch", **moment} if update["terms"]["shared"] else None, soon
        if view["phase"] == "game-over":
            return {"type": "new-game", "replacing": update["game"]}, soon
        if view["turn"] is None:
            return {"type": "deal", **moment}, soon
        if not view["legal"]:
            return None, 0.0
        # A kraak at random would double every other hand, and end the games too soon.
        moves = [move for move in view["legal"] if not move.get("raises")]
        request = {"type": "move", "move": self._random.choice(moves), **moment}
        wavering = self._card_seconds * self._random.uniform(-0.5, 0.5)
        return request, max(self._due + wavering, soon) if view["phase"] == "play" else soon


def _moment(message: Message) -> tuple[object, object]:
    return message.get("game"), message.get("seq")
