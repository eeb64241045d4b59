"""Members: users of the operator's own site, which vouches for them with a signed token."""

from datetime import UTC, datetime, timedelta

import jwt
from pydantic import BaseModel, Field, ValidationError
from sqlalchemy import Connection

from klaverjas.players.credentials import sessions
from klaverjas.players.credentials.sessions import Device
from klaverjas.players.errors import AccountError
from klaverjas.players.lookalikes import Namesakes
from klaverjas.players.names import LONGEST_NAME, shown_name
from klaverjas.players.tokens import hash_of, signature
from klaverjas.problems import describe
from klaverjas.store import tallies
from klaverjas.store.players import people, player_data
from klaverjas.store.players import sessions as stored_sessions

MEMBER_PREFIX = "member:"
AUDIENCE = "klaverjas"
LONGEST_LIFE = timedelta(minutes=5)
_CLOCK_SKEW = timedelta(seconds=10)


class _Claims(BaseModel):
    sub: str = Field(pattern=r"^\P{C}{1,128}$")
    jti: str = Field(min_length=1, max_length=256)
    name: str = Field(min_length=1)
    exp: float


def log_in(connection: Connection, token: str, secret: str, device: Device, now: datetime) -> str:
    """Spends the operator's token and returns a new session's."""
    claims = _verified(token, secret, now)
    name = shown_name(claims.name.strip()[:LONGEST_NAME])
    # Remembered well past its end, in case the servers' clocks differ.
    remember_until = datetime.fromtimestamp(claims.exp, UTC) + LONGEST_LIFE
    if tallies.count(connection, hash_of(f"token {claims.jti}"), now, remember_until) > 1:
        raise AccountError("The token has been used before.")
    player = people.save_member(connection, claims.sub, name, now)
    return sessions.start(connection, player, device, now, _mark_of(secret))


def end_sessions_of_other_secrets(connection: Connection, secret: str | None) -> None:
    """For a server that starts: whoever an earlier secret let in may have forged their token."""
    stored_sessions.keep_members_under(connection, _mark_of(secret or ""))


def set_chairs_apart(connection: Connection, now: datetime) -> None:
    """For a member who sat down among friends before there was a VIP of that name."""
    if seated := player_data.members_chair_names(connection):
        vips = vips_at_tables(connection)
        for member, name in seated:
            if (apart := vips.set_apart(name)) != name:
                player_data.rename_chairs(connection, member, name, apart, now)


def vips_at_tables(connection: Connection) -> Namesakes:
    """Not the plain names: each is a login, which could be tried out at a table without limit."""
    return Namesakes(people.vip_names(connection, with_plain=False))


def _mark_of(secret: str) -> str:
    return signature(secret, "sessions")


def _verified(token: str, secret: str, now: datetime) -> _Claims:
    try:
        claims = _Claims.model_validate(
            jwt.decode(token, secret, algorithms=["HS256"], audience=AUDIENCE, leeway=_CLOCK_SKEW)
        )
    except jwt.InvalidTokenError as error:
        raise AccountError(f"The token is not valid: {error}.") from None
    except ValidationError as error:
        raise AccountError(f"The token has a bad claim, {describe(error)}.") from None
    if claims.exp > (now + LONGEST_LIFE + _CLOCK_SKEW).timestamp():
        raise AccountError(f"The token lasts too long: exp may be {LONGEST_LIFE.seconds} s ahead at most.")
    return claims
