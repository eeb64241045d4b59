"""A person at the table, as the server sees one: cookies and a WebSocket."""

import json

import httpx
from websockets.sync.client import connect


class Player:
    def __init__(self, server, http=None):
        self.server = server
        self.http = http or httpx.Client(base_url=server.origin, verify=False)
        self.http.get("/").raise_for_status()
        self.latest = None
        self.heard = []

    def connect(self, query="", **options):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        options = {"origin": self.server.origin, "additional_headers": {"Cookie": cookies}, **options}
        if forwarded := self.http.headers.get("X-Forwarded-For"):
            options["additional_headers"]["X-Forwarded-For"] = forwarded
        options.setdefault("user_agent_header", self.http.headers["User-Agent"])
        address = f"ws://127.0.0.1:{self.server.port}/_room/socket{query}"
        self.socket = connect(address, proxy=None, max_queue=None, **options).__enter__()
        return self.hear()

    def hear(self):
        message = json.loads(self.socket.recv(timeout=30))
        self.heard.append(message)
        if message["type"] == "update":
            self.latest = message
        return message

    def ask(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        return self.hear()

    @property
    def view(self):
        return self.latest["view"]

    def request(self, kind, **fields):
        return {"type": kind, "game": self.latest["game"], "seq": self.latest["seq"], **fields}

    def new_game(self, **fields):
        return self.ask({"type": "new-game", "replacing": self.latest and self.latest["game"], **fields})

    def next_request(self):
        """The first legal move, or the next deal."""
        if not self.view["legal"]:
            return self.request("deal")
        return self.request("move", move=self.view["legal"][0])

    def move(self, kind, **fields):
        return self.request("move", move={"type": kind, "seat": self.view["seat"], **fields})

    def play_until(self, reached):
        """Plays until the table waits for this player in a view that has `reached`."""
        while True:
            unasked = self.view["phase"] == "swap" and len(self.view["legal"]) == 1
            if unasked or self.view["turn"] not in (None, self.view["seat"]):
                assert self.hear()["type"] == "update"
            elif reached(self.view):
                return self.view
            elif self.view["phase"] == "game-over":
                self.new_game()
            else:
                assert self.ask(self.next_request())["type"] == "update"

    def play_to_the_end(self):
        return self.play_until(lambda view: view["phase"] == "game-over")


def my_card(view):
    return view["phase"] == "play"
