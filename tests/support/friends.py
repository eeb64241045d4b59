"""Friends at one table, each with a WebSocket of their own."""

import json
import secrets

from tests.support.player import Player


class Friend(Player):
    seating = None

    def hear(self):
        message = super().hear()
        if message["type"] == "seating":
            self.seating = message
        return message

    def tell(self, message):
        self.socket.send(json.dumps(message))

    def hear_until(self, reached):
        while not reached(self):
            self.hear()

    def refusal_of(self, message):
        self.tell(message)
        while (heard := self.hear())["type"] != "refused":
            pass
        return heard["code"]

    def invite(self, name, query="", **fields):
        self.connect(query)
        token = self.ask({"type": "invite", "name": name, **fields})["table"]
        self.come(token)
        self.hear_until(lambda _: self.presences[0] == "here")
        return token

    def find(self, name, **wishes):
        return (
            self.http.post("/_room/tables/find", json={"name": name, **wishes})
            .raise_for_status()
            .json()["table"]
        )

    def come(self, token):
        return self.connect(f"?table={token}")

    def sit(self, seat, name, **fields):
        self.tell({"type": "sit", "seat": seat, "name": name, **fields})
        self.hear_until(lambda _: self.seating["seat"] == seat)

    @property
    def presences(self):
        return [chair["presence"] for chair in self.seating["chairs"]]

    def does(self, message, until):
        self.tell(message)
        self.hear_until(lambda _: until(self.seating))

    def get_ready(self):
        self.salt = secrets.token_hex(16)
        self.tell(self.request("deal", salt=self.salt))


def start(friends):
    friends[0].tell({"type": "start"})
    for friend in friends:
        friend.hear_until(lambda each: each.latest)


def hear_on(friends):
    """Until all have heard of the same next action."""
    known = friends[0].latest["game"], friends[0].latest["seq"]
    for friend in friends:
        friend.hear_until(lambda each: (each.latest["game"], each.latest["seq"]) != known)


def play_together(friends, reached):
    while not reached(view := friends[0].view):
        for friend in friends:
            if view["turn"] is None:
                friend.get_ready()
            elif friend.view["legal"]:
                friend.tell(friend.next_request())
        hear_on(friends)


def hand_over(view):
    return view["phase"] in ("hand-over", "game-over")
