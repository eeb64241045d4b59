"""Logins that one operator's session can see again for a while, although they are stored nowhere.

A secret part is worked out from the session's token, which only the browser has, and from a lot: a
random number that the database keeps for an hour. Neither tells anything without the other.
"""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from sqlalchemy import Connection

from klaverjas.players.credentials import vips
from klaverjas.players.credentials.vips import Grant, Issued
from klaverjas.players.names import key_of
from klaverjas.players.tokens import signature
from klaverjas.store import tallies
from klaverjas.store.players.people import Person

SHOWN_FOR = timedelta(hours=1)


@dataclass(frozen=True)
class Handout:
    token: str
    until: datetime
    lot: int = field(default_factory=lambda: secrets.randbits(31))

    def issue(self, grant: Grant) -> Issued:
        return vips.issue(grant, self._seed(grant.name))

    def keep(self, connection: Connection, logins: Iterable[Issued]) -> None:
        keys = [_key(self.token, issued.login_hash) for issued in logins if issued.login]
        tallies.set_all(connection, keys, self.lot, self.until)

    def login_of(self, vip: Person) -> str:
        return vips.login_for(Grant(vip.name, vip.plain), self._seed(vip.name))

    def _seed(self, name: str) -> str:
        return signature(self.token, f"login {self.lot} {self.until.timestamp()} {key_of(name)}")


def recent_logins(
    connection: Connection, token: str, everyone: Iterable[Person], now: datetime
) -> list[tuple[str, str]]:
    """Names and logins, the latest first. One that has been revoked or replaced since is not among them."""
    by_key = {_key(token, vip.credential): vip for vip in everyone if vip.credential}
    lots = tallies.among(connection, list(by_key), now)
    shown = [(Handout(token, lots[key][1], lots[key][0]), vip) for key, vip in by_key.items() if key in lots]
    shown.sort(key=lambda each: each[0].until, reverse=True)
    return [(vip.name, handout.login_of(vip)) for handout, vip in shown]


def _key(token: str, login_hash: str) -> str:
    return signature(token, f"lot {login_hash}")
