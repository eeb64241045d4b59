"""Sessions of VIPs, members and the operator. Each is tied to the browser and connection it began on."""

import hmac
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection

from klaverjas.players.tokens import hash_of, new_token, signature
from klaverjas.players.visitor import Visitor
from klaverjas.store.players import people, sessions
from klaverjas.store.players.sessions import Session

LIFETIME = timedelta(hours=12)
# A session is in use for this long after a request, and while its room is open.
IN_USE = timedelta(minutes=2)
NOTE_USE_EVERY = timedelta(seconds=30)


@dataclass(frozen=True)
class Device:
    browser: str
    network: str


def start(
    connection: Connection, player: str, device: Device, now: datetime, secret_mark: str | None = None
) -> str:
    """Returns the new session's token. A person has one session, so any other ends."""
    sessions.end(connection, "other-login", player=player)
    return _add(connection, player, _Bindings(new_token(), device), now, secret_mark)


def visitor_with(connection: Connection, token: str, device: Device, now: datetime) -> Visitor | None:
    session = _checked(connection, _Bindings(token, device), now)
    person = people.find(connection, id=session.player) if session and session.player else None
    return Visitor(person.player, person.kind, person.name) if person else None


def start_for_operator(connection: Connection, password: str, device: Device, now: datetime) -> str:
    """Tied to the password too, so that changing it ends every operator's session."""
    return _add(connection, None, _Bindings(new_token(), device, password), now)


def is_operator(connection: Connection, token: str, password: str, device: Device, now: datetime) -> bool:
    session = _checked(connection, _Bindings(token, device, password), now)
    return session is not None and session.player is None


def end(connection: Connection, token: str) -> None:
    sessions.end(connection, "logged-out", token_hash=hash_of(token))


def give_way(connection: Connection, token: str) -> None:
    """Ends a session whose own browser has logged in anew, as the same person or as another."""
    sessions.end(connection, "taken-over", token_hash=hash_of(token))
    sessions.correct_reason(connection, hash_of(token), "other-login", "taken-over")


@dataclass(frozen=True)
class _Bindings:
    """Signed with the token, which is not stored: the database tells nobody's address or browser."""

    token: str
    device: Device
    password: str = ""

    @property
    def here(self) -> str:
        return self._to(self.device.network)

    @property
    def this_family(self) -> str:
        return self._to("any IPv6" if ":" in self.device.network else "any IPv4")

    @property
    def other_family(self) -> str:
        return self._to("any IPv4" if ":" in self.device.network else "any IPv6")

    def _to(self, network: str) -> str:
        return signature(self.token, f"{network}\n{self.device.browser}\n{self.password}")


def _add(
    connection: Connection,
    player: str | None,
    bound: _Bindings,
    now: datetime,
    secret_mark: str | None = None,
) -> str:
    key = hash_of(bound.token)
    sessions.add(
        connection, Session(key, player, bound.here, now + LIFETIME, bound.other_family, now, secret_mark)
    )
    return bound.token


def _checked(connection: Connection, bound: _Bindings, now: datetime) -> Session | None:
    """A token that turns up elsewhere may have been stolen, so its session ends for good."""
    session = sessions.find(connection, hash_of(bound.token))
    if session is None or session.expires_at <= now:
        return None
    if _admit(connection, session, bound, now):
        return session
    sessions.end(connection, "moved", token_hash=session.token_hash)
    return None


def _admit(connection: Connection, session: Session, bound: _Bindings, now: datetime) -> bool:
    """A browser with both IPv4 and IPv6 switches between them at will, so it gets one address of each."""
    key, second = session.token_hash, session.second_binding
    idle = now - session.used_at if session.used_at else LIFETIME
    if hmac.compare_digest(session.binding, bound.here):
        if second is None:
            sessions.bind_second(connection, key, None, bound.other_family)
        if idle >= NOTE_USE_EVERY:
            sessions.note_use(connection, [key], now)
        return True
    if hmac.compare_digest(second or "", bound.this_family):
        return idle <= IN_USE and sessions.bind_second(connection, key, second, bound.here)
    return hmac.compare_digest(second or "", bound.here)
