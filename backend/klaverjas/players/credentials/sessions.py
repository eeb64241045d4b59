"""Sessions of VIPs, members and the operator. Each is tied to the browser and connection it began on."""

import hmac
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection

from klaverjas.players.tokens import hash_of, new_token, signature
from klaverjas.players.visitor import Visitor
from klaverjas.store import people, sessions
from klaverjas.store.sessions import Session

LIFETIME = timedelta(hours=12)


@dataclass(frozen=True)
class Device:
    browser: str
    network: str


def start(connection: Connection, player: str, device: Device, now: datetime) -> str:
    """Returns the new session's token. A person has one session, so any other ends."""
    sessions.end(connection, player=player)
    return _add(connection, player, _circumstances(device), now)


def visitor_with(connection: Connection, token: str, device: Device, now: datetime) -> Visitor | None:
    session = _checked(connection, token, _circumstances(device), now)
    person = people.find(connection, player=session.player) if session and session.player else None
    return Visitor(person.player, person.kind, person.name) if person else None


def start_for_operator(connection: Connection, password: str, device: Device, now: datetime) -> str:
    """Tied to the password too, so that changing it ends every operator's session."""
    return _add(connection, None, _circumstances(device, password), now)


def is_operator(connection: Connection, token: str, password: str, device: Device, now: datetime) -> bool:
    session = _checked(connection, token, _circumstances(device, password), now)
    return session is not None and session.player is None


def end(connection: Connection, token: str) -> None:
    sessions.end(connection, token_hash=hash_of(token))


def _circumstances(device: Device, password: str = "") -> str:
    return f"{device.network}\n{device.browser}\n{password}"


def _add(connection: Connection, player: str | None, circumstances: str, now: datetime) -> str:
    token = new_token()
    # Signed with the token, which is not stored: the database tells nobody's address or browser.
    sessions.add(connection, Session(hash_of(token), player, signature(token, circumstances), now + LIFETIME))
    return token


def _checked(connection: Connection, token: str, circumstances: str, now: datetime) -> Session | None:
    """A token that turns up elsewhere may have been stolen, so its session ends for good."""
    session = sessions.find(connection, hash_of(token))
    if session is None:
        return None
    if session.expires_at > now and hmac.compare_digest(session.binding, signature(token, circumstances)):
        return session
    end(connection, token)
    return None
