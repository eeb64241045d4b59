"""VIPs: names that the operator issues, each with a login."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Self

from sqlalchemy import Connection, Engine

from klaverjas.catalogue import worded
from klaverjas.players.credentials import sessions
from klaverjas.players.credentials.members import MEMBER_PREFIX, set_chairs_apart
from klaverjas.players.credentials.sessions import Device
from klaverjas.players.credentials.throttle import Throttle
from klaverjas.players.errors import AccountError
from klaverjas.players.lookalikes import Namesakes
from klaverjas.players.names import key_of, shown_name
from klaverjas.players.tokens import hash_of, new_token
from klaverjas.store import erasures
from klaverjas.store.erasures import Erasure
from klaverjas.store.players import people
from klaverjas.store.players import sessions as stored_sessions
from klaverjas.store.players.people import Person

_SIGNS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # none that is easily misread
# Capitals with a digit among them, so that Jean-Marc-Yves is still a name.
_SECRET_PART = re.compile(rf"(?=.{{0,9}}\d)(-[{_SIGNS}]{{4}}){{2}}$")
_LONGEST_TYPED = 200


@dataclass(frozen=True)
class Grant:
    """A name and a login, for someone new or for the VIP `holder`, as they were when this was decided."""

    name: str
    plain: bool
    holder: Person | None = None
    keeps_login: bool = False


@dataclass(frozen=True)
class Issued:
    grant: Grant
    login: str  # empty if the old one is kept
    login_hash: str


class Register:
    """The club's VIPs at one moment."""

    def __init__(self, vips: list[Person]) -> None:
        self.vips = vips
        self._by_name = {vip.name: vip for vip in vips}
        self._by_id = {vip.player: vip for vip in vips}
        self._namesakes = Namesakes(vip.name for vip in sorted(vips, key=lambda vip: vip.joined_at))

    @classmethod
    def read(cls, connection: Connection) -> Self:
        return cls(people.all_vips(connection))

    @classmethod
    def hold(cls, connection: Connection) -> Self:
        """It stays true until the transaction ends."""
        people.hold_vips(connection)
        return cls.read(connection)

    def called(self, name: str) -> Person | None:
        """By that name, or one that looks like it."""
        return self._by_name.get(self._namesakes.of(name) or "")

    def find(self, name: str) -> Person:
        if (vip := self.called(name)) is None:
            raise AccountError(worded("accounts.noVip", name=repr(name)))
        return vip

    def with_id(self, player: str) -> Person:
        if player not in self._by_id:
            raise AccountError(worded("accounts.gone"))
        return self._by_id[player]

    def without(self, vip: Person) -> "Register":
        return Register([other for other in self.vips if other.player != vip.player])


def vip_name(text: str) -> str:
    name = shown_name(text)
    if _SECRET_PART.search(name):
        raise AccountError(worded("accounts.login"))
    if key_of(name).startswith(MEMBER_PREFIX):
        raise AccountError(worded("accounts.prefix", prefix=repr(MEMBER_PREFIX)))
    return name


def grant_to_add(register: Register, name: str, *, plain: bool) -> Grant:
    """A revoked VIP of that name gets the new login, and with it their scores and games."""
    holder = register.called(name := vip_name(name))
    if holder and not holder.is_revoked:
        raise AccountError(worded("accounts.taken", name=holder.name))
    return Grant(holder.name if holder and holder.name_key != key_of(name) else name, plain, holder)


def issue(grant: Grant, seed: str | None = None) -> Issued:
    """Slow, so it is done ahead of the transaction, which would keep every table waiting that long."""
    if grant.keeps_login:
        return Issued(grant, "", "")
    login = login_for(grant, seed or new_token())
    return Issued(grant, login, _hash_of_login(login))


def login_for(grant: Grant, seed: str) -> str:
    return grant.name if grant.plain else grant.name + _secret_part(seed)


def store(connection: Connection, logins: Iterable[Issued], now: datetime) -> None:
    """Raises an AccountError if anyone has been added or changed since the grants were made."""
    register = Register.hold(connection)
    for issued in logins:
        name, holder = issued.grant.name, issued.grant.holder
        is_another_name = holder is None or holder.name_key != key_of(name)
        rival = (register.without(holder) if holder else register).called(name) if is_another_name else None
        if rival or (holder and register.with_id(holder.player) != holder):
            raise AccountError(worded("accounts.meanwhile", name=name))
        player = holder.player if holder else people.add_vip(connection, name, key_of(name), now)
        if holder and holder.name != name:
            people.rename_vip(connection, player, name, key_of(name))
        if issued.login:
            people.give_login(connection, player, issued.login_hash, plain=issued.grant.plain)
        if issued.login and holder:
            stored_sessions.end(connection, "revoked", player=player)
    set_chairs_apart(connection, now)


def add(engine: Engine, name: str, now: datetime, *, plain: bool = False) -> Issued:
    """All steps at once, for a program that cannot lose the login."""
    with engine.begin() as connection:
        issued = issue(grant_to_add(Register.hold(connection), name, plain=plain))
        store(connection, [issued], now)
    return issued


def find(connection: Connection, name: str) -> Person:
    return Register.read(connection).find(name)


def revoke(connection: Connection, name: str) -> Person:
    vip = Register.hold(connection).find(name)
    people.remove_login(connection, vip.player)
    stored_sessions.end(connection, "revoked", player=vip.player)
    erasures.note(connection, Erasure(datetime.now(UTC), vip.player, "login"))
    return vip


def log_in(engine: Engine, login: str, device: Device, now: datetime) -> str | None:
    """A new session's token, None for a wrong login, or a ThrottledError."""
    login = login.strip()[:_LONGEST_TYPED]
    throttle = Throttle(engine, "vip", device.network, now, _name_within(login))
    throttle.check()
    login_hash = _hash_of_login(login)

    def guess(connection: Connection) -> str | None:
        vip = people.hold_by_credential(connection, "login", login_hash)
        return sessions.start(connection, vip.player, device, now) if vip else None

    return throttle.attempt(guess)


def _name_within(login: str) -> str:
    """Empty without a secret part: there the name is the secret, and each guess has another."""
    # By its key, as the hash is, so that no other spelling of a login gets tries of its own.
    typed = key_of(login).upper()
    secret = _SECRET_PART.search(typed)
    return typed[: secret.start()] if secret else ""


def _secret_part(seed: str) -> str:
    while True:
        number = int(seed := hash_of(seed), 16)
        signs = "".join(_SIGNS[number // len(_SIGNS) ** place % len(_SIGNS)] for place in range(8))
        if _SECRET_PART.match(part := f"-{signs[:4]}-{signs[4:]}"):
            return part


def _hash_of_login(login: str) -> str:
    """Slow, as the secret part has only 39 bits. The name within the login serves as its salt."""
    return hashlib.scrypt(key_of(login).encode(), salt=b"klaverjas vip", n=2**12, r=8, p=1, dklen=32).hex()
