"""A person at a browser. Like the room, it connects anew only when its connection ends or falls silent."""

import asyncio
import json
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from urllib.parse import urlencode

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException
from websockets.typing import Origin

from benchmarks.faults.ledger import Ledger, Message, Shown, digest, hashes_in
from benchmarks.faults.people import Person, Tempo
from benchmarks.faults.proxy import Proxy
from klaverjas.players.tokens import new_token
from klaverjas.web.shared.cookies import GUEST
from tests.support.hidden import CARD

BROWSER = "klaverjas-faults"
FRIENDS = 3

# Shorter than in the room, to fit more faults into a run.
_PING_AFTER_SECONDS = 1.0
GIVE_UP_SECONDS = 6.0
RETRY_SECONDS = 0.3
# What a move that was right when it was sent may still be told.
_FAIR_REFUSALS = ("stale", "unavailable", "too-fast", "talk-too-fast", "after-the-hand")


class Player(Person):
    def __init__(
        self, name: str, cookies: str, doors: Sequence[Proxy], ledger: Ledger, tempo: Tempo, seed: int
    ) -> None:
        super().__init__(name, tempo, seed)
        self.query: dict[str, str] = {}
        self.is_rated = False
        self.seat = 0  # among friends
        self.door: Proxy | None = None  # while connected
        self.next_door: Proxy | None = None  # asks it to reload its page there
        self.is_paused = False
        self.is_at_evening = False  # where no rematch follows
        self.is_matched = False  # so the club chooses the seat
        self.last_hand: tuple[str, int] | None = None  # that was played to its end, with its game
        self.games_ended: set[str] = set()
        self.cookies, self._doors, self._ledger = cookies, doors, ledger
        self._attempts = count()
        self._update: Message | None = None
        self._furthest: dict[str, int] = {}  # by game
        self._seating: Message | None = None
        self._heard: set[str] = set()
        self._is_vacant = False
        self._asked: Message | None = None

    def __repr__(self) -> str:
        return f"{self.name} (asked {self._asked}, paused {self.is_paused}, at {self._moment()})"

    async def invite(self) -> str:
        async with self._connect(self._doors[0]) as socket:
            await socket.recv()
            await socket.send(json.dumps({"type": "invite", "name": self.name}))
            return str(json.loads(await socket.recv())["table"])

    async def play(self) -> None:
        door = self._doors[self.seat % len(self._doors)]
        while True:
            with suppress(OSError, WebSocketException):
                async with self._connect(door) as socket:
                    self.door, self.is_paused = door, False
                    self._update, self._seating, self._asked, self._is_vacant = None, None, None, False
                    await self._converse(socket)
            self.door = None
            self._ledger.counts["reconnections"] += 1
            await asyncio.sleep(RETRY_SECONDS)
            door, self.next_door = self.next_door or self._random.choice(self._doors), None

    def _connect(self, door: Proxy) -> connect:
        query = urlencode(self.query | {"attempt": f"page-{next(self._attempts)}"})
        return connect(
            f"ws://127.0.0.1:{door.port}/_room/socket?{query}",
            origin=Origin(f"http://127.0.0.1:{door.port}"),
            additional_headers={"Cookie": self.cookies},
            user_agent_header=BROWSER,
            proxy=None,
            open_timeout=GIVE_UP_SECONDS,
            close_timeout=0,
        )

    async def _converse(self, socket: ClientConnection) -> None:
        heard_at, thinks_from, has_pinged = time.monotonic(), 0.0, False
        while (now := time.monotonic()) < heard_at + GIVE_UP_SECONDS and not self.next_door:
            wish = None if self.is_paused else self._wish()
            if wish is None or not _is_same_wish(wish, self._asked):
                self._asked = None
                if wish and now >= thinks_from + self._seconds_to_think():
                    await self._ask(socket, wish)
            if now > heard_at + _PING_AFTER_SECONDS and not has_pinged:
                has_pinged = True
                await socket.send('{"type":"ping"}')
            with suppress(TimeoutError):
                async with asyncio.timeout(
                    self._tempo.seconds if wish and not self._asked else RETRY_SECONDS
                ):
                    text = await socket.recv(decode=True)
                heard_at, has_pinged = time.monotonic(), False
                if (kind := self._hear(text)) != "pong":
                    thinks_from = heard_at + RETRY_SECONDS * (kind == "refused")

    async def _ask(self, socket: ClientConnection, request: Message) -> None:
        self._asked = request
        if request["type"] == "move":
            self._ledger.sent[request["game"], request["seq"]].append(request["move"])
        if request["type"] == "deal" and self.name.startswith("Friend"):
            remark = f"remark {len(self._ledger.said)}"
            self._ledger.said[remark] = self.seat
            await socket.send(json.dumps({"type": "chat", "text": remark}))
        await socket.send(json.dumps(request))

    def _hear(self, text: str) -> str:
        message = json.loads(text)
        if not message["type"].endswith("update"):
            self._ledger.hashes |= hashes_in(text)
            self._ledger.findings += [f"{self} was told of {card}: {text}" for card in CARD.findall(text)]
        match message["type"]:
            case "vacant":
                self._is_vacant = True
            case "seating":
                self._seating = message
                if self.is_matched and message["seat"] is not None:
                    self.seat = message["seat"]
            case "said":
                self._overhear(message["text"], message["seat"])
            case "paused":
                self.is_paused = message["paused"]
            case "update" | "public-update":
                self._see(message, text)
            case "refused":
                self._ledger.counts[f"refused: {message['code']}"] += 1
                if message["code"] not in _FAIR_REFUSALS:
                    self._ledger.findings.append(f"{self} was refused: {message['detail']}")
                self._asked = None
            case "dismissed":
                self._ledger.findings.append(f"{self} was sent away: {message['reason']}")
        return str(message["type"])

    def _overhear(self, remark: str, seat: int) -> None:
        """Talk is stored nowhere, so it may be lost, but not doubled."""
        if remark in self._heard or self._ledger.said.get(remark) != seat:
            self._ledger.findings.append(f"{self} heard {remark} twice, or from the wrong seat")
        self._heard.add(remark)
        self._ledger.counts["remarks heard"] += 1

    def _see(self, update: Message, text: str) -> None:
        game, seq, view, events = update["game"], update["seq"], update["view"], update["events"]
        seat, is_watcher = view.get("seat"), "watch" in self.query
        # The sheet names the roem of earlier hands. It is checked with the rest of the view.
        cards = frozenset(CARD.findall(json.dumps(update | {"view": view | {"sheet": None}})))
        self._ledger.shown[game, seq].add(
            Shown(seat, digest(view), update["commitment"], cards, hashes_in(text))
        )
        self._ledger.counts["views sent to watchers" if is_watcher else "views sent to players"] += 1
        if seat is not None and (is_watcher or seat != self.seat):
            self._ledger.findings.append(f"{self} was shown the cards of seat {seat}")
        if seq < self._furthest.get(game, 0):
            self._ledger.findings.append(f"{self} saw the game go back to action {seq}")
        if events and seq > 1 and self._moment() != (game, seq - 1):
            self._ledger.findings.append(f"{self} was told of action {seq - 1} out of turn")
        if events and events[0] in self._ledger.sent.get((game, seq - 1), ()):
            self._ledger.acknowledged[game, seq - 1] = events[0]
            self.moves += is_watcher or events[0]["seat"] == seat
        if view["sheet"]:
            self.last_hand = game, len(view["sheet"])
        if view["phase"] == "game-over":
            self.games_ended.add(game)
        self._update, self._furthest[game], self._is_vacant = update, seq, False

    def _moment(self) -> tuple[str, int] | None:
        return (self._update["game"], self._update["seq"]) if self._update else None

    def _wish(self) -> Message | None:
        if "watch" in self.query or (
            self.is_at_evening and self._update and self._update["game"] in self.games_ended
        ):
            return None
        if self._is_vacant:
            return {"type": "new-game", "replacing": None, "rated": self.is_rated}
        if seating := self._seating:
            if seating["seat"] is None:
                return None if self.is_matched else {"type": "sit", "seat": self.seat, "name": self.name}
            if self.is_matched and seating["awaits_cut"]:
                return {"type": "cut", "salt": self._salt()}
            if not seating["started"]:
                all_sit = sum(chair["presence"] == "here" for chair in seating["chairs"]) == FRIENDS
                return {"type": "start"} if all_sit and seating["leads"] else None
            if seating["chairs"][self.seat]["presence"] == "replaced":
                return {"type": "back"}
            if seating["chairs"][self.seat]["ready"]:
                return None
        # Back after a rematch without them, they have the public view until the next deal.
        return self._wish_in_game(self._update) if self._update and "seat" in self._update["view"] else None

    def _wish_in_game(self, update: Message) -> Message | None:
        view, moment = update["view"], {"game": update["game"], "seq": update["seq"]}
        if view["phase"] == "game-over" and "day" in self.query:
            # The deals of the day are played once, so it comes back as another guest.
            self.cookies, self.next_door = f"{GUEST.stem}={new_token()}", self.door
            return None
        if view["phase"] == "game-over":
            anew = {"type": "new-game", "replacing": update["game"], "rated": self.is_rated}
            return {"type": "rematch", **moment} if self._seating else anew
        if view["turn"] is None:
            return {"type": "deal", **moment, "salt": self._salt()}
        is_unasked = view["phase"] == "swap" and len(view["legal"]) == 1 and not self._seating
        if not view["legal"] or is_unasked:
            return None
        # A kraak doubles the score, so that more games end.
        moves = [move for move in view["legal"] if move.get("raises", True)]
        return {"type": "move", **moment, "move": self._random.choice(moves)}

    def _salt(self) -> str:
        return f"{self._random.getrandbits(128):032x}"


def _is_same_wish(one: Message, other: Message | None) -> bool:
    return other is not None and all(one.get(key) == other.get(key) for key in ("type", "game", "seq"))
