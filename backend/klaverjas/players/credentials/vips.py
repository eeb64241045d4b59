"""VIPs: names that the operator issues, each with a login."""

import hashlib
import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import Connection, Engine

from klaverjas.players.credentials import sessions
from klaverjas.players.credentials.members import MEMBER_PREFIX
from klaverjas.players.credentials.sessions import Device
from klaverjas.players.credentials.throttle import Throttle
from klaverjas.players.errors import AccountError
from klaverjas.players.lookalikes import Namesakes
from klaverjas.players.names import key_of, shown_name
from klaverjas.store import people
from klaverjas.store import sessions as stored_sessions
from klaverjas.store.people import Person

PLAIN_WARNING = "Warning: a plain name is its own login, so anyone who reads the scoreboard can use it."

_SIGNS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # none that is easily misread
# Capitals with a digit among them, so that Jean-Marc-Yves is still a name.
_SECRET_PART = re.compile(rf"(?=.{{0,9}}\d)(-[{_SIGNS}]{{4}}){{2}}$")
_LONGEST_TYPED = 200


@dataclass(frozen=True)
class Issued:
    name: str
    login: str
    notes: tuple[str, ...] = ()  # for the operator


def vip_name(text: str) -> str:
    name = shown_name(text)
    if _SECRET_PART.search(name):
        raise AccountError("That looks like a login, which must not be shown. Give the name alone.")
    if key_of(name).startswith(MEMBER_PREFIX):
        raise AccountError(f"A VIP's name cannot begin with {MEMBER_PREFIX!r}, which marks a member.")
    return name


def add(engine: Engine, name: str, now: datetime, *, plain: bool = False) -> Issued:
    """A revoked VIP of that name gets the new login, and with it their scores and games."""
    notes = [PLAIN_WARNING] if plain else []
    with engine.begin() as connection:
        name = vip_name(name)
        namesake = Namesakes(people.hold_vip_names(connection)).of(name)
        if namesake and key_of(namesake) != key_of(name):
            name = namesake
        issued, vip = _issue(name, now, plain)
        is_added = people.add_vip(connection, vip, even_if_revoked=True)
        holder = find(connection, name)
    if not is_added:
        raise AccountError(f"There is already a VIP called {holder.name}.")
    if holder.player != vip.player:
        notes.append(
            f"{holder.name} had been revoked, and gets their scores and games back. "
            "To give the name to someone else, erase the person first."
        )
    return replace(issued, notes=tuple(notes))


def add_all(
    engine: Engine, names: Iterable[str], now: datetime, *, plain: bool = False
) -> tuple[list[Issued], list[str]]:
    """Returns the new logins, and notes for the operator. A name that is known is left as it is."""
    # Hashed ahead of the transaction, which would keep every table waiting that long.
    candidates = [_issue(vip_name(name), now, plain) for name in names]
    added, notes = [], []
    with engine.begin() as connection:
        taken = Namesakes(people.hold_vip_names(connection))
        for issued, vip in candidates:
            if not taken.of(vip.name) and people.add_vip(connection, vip, even_if_revoked=False):
                taken.add(vip.name)
                added.append(issued)
            else:
                state = "is already a VIP" if find(connection, vip.name).login_hash else "was revoked"
                notes.append(f"Skipped: {vip.name} {state}.")
    notes.append(f"VIPs added: {len(added)}.")
    return added, [*notes, PLAIN_WARNING] if plain else notes


def find(connection: Connection, name: str) -> Person:
    vip = people.find(connection, name_key=key_of(name))
    if vip is None and (namesake := Namesakes(people.vip_names(connection)).of(name)):
        vip = people.find(connection, name_key=key_of(namesake))
    if vip is None:
        raise AccountError(f"There is no VIP called {name!r}.")
    return vip


def revoke(connection: Connection, name: str) -> Person:
    vip = find(connection, name)
    people.remove_login(connection, vip.player)
    stored_sessions.end(connection, "revoked", player=vip.player)
    return vip


def log_in(engine: Engine, login: str, device: Device, now: datetime) -> str | None:
    """A new session's token, None for a wrong login, or a ThrottledError."""
    login = login.strip()[:_LONGEST_TYPED]
    throttle = Throttle(engine, "vip", device.network, now, _name_within(login))
    throttle.check()
    login_hash = _hash_of_login(login)

    def guess(connection: Connection) -> str | None:
        vip = people.hold_by_login(connection, login_hash)
        return sessions.start(connection, vip.player, device, now) if vip else None

    return throttle.attempt(guess)


def _name_within(login: str) -> str:
    """Empty without a secret part: there the name is the secret, and each guess has another."""
    # By its key, as the hash is, so that no other spelling of a login gets tries of its own.
    typed = key_of(login).upper()
    secret = _SECRET_PART.search(typed)
    return typed[: secret.start()] if secret else ""


def _issue(name: str, now: datetime, plain: bool) -> tuple[Issued, Person]:
    login = name if plain else name + _secret_part()
    player = f"vip:{secrets.token_hex(16)}"
    return Issued(name, login), Person(player, "vip", name, now, key_of(name), _hash_of_login(login), plain)


def _secret_part() -> str:
    while True:
        part = "".join("-" + "".join(secrets.choice(_SIGNS) for _ in range(4)) for _ in range(2))
        if _SECRET_PART.match(part):
            return part


def _hash_of_login(login: str) -> str:
    """Slow, as the secret part has only 39 bits. The name within the login serves as its salt."""
    return hashlib.scrypt(key_of(login).encode(), salt=b"klaverjas vip", n=2**12, r=8, p=1, dklen=32).hex()
