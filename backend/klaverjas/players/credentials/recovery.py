"""A guest's name, and the code that brings their record to another browser."""

import re
import secrets
from datetime import datetime

from sqlalchemy import Connection

from klaverjas.players.credentials import guests
from klaverjas.players.names import shown_name
from klaverjas.players.tokens import hash_of
from klaverjas.players.visitor import Visitor
from klaverjas.store.players import guests as stored_guests
from klaverjas.store.players.passing_on import pass_on

# Without letters that can be taken for digits. Twenty are 100 bits, so a plain hash keeps them safe.
_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_GROUPS, _IN_A_GROUP = 5, 4
_MISREAD = str.maketrans("OIL", "011")


def take_name(connection: Connection, guest: Visitor, text: str, now: datetime) -> None:
    name = shown_name(text)
    guests.enrol(connection, guest, now)
    stored_guests.rename(connection, guest.player, name)


def new_code(connection: Connection, guest: Visitor, now: datetime) -> str:
    """Any earlier code of this guest stops working."""
    code = "-".join("".join(secrets.choice(_SIGNS) for _ in range(_IN_A_GROUP)) for _ in range(_GROUPS))
    guests.enrol(connection, guest, now)
    stored_guests.set_recovery(connection, guest.player, _key_of(code))
    return code


def recover(connection: Connection, code: str, visitor: Visitor, now: datetime) -> bool:
    """False for a code that is not known. As with a transfer, the record is moved and not shared."""
    guest = stored_guests.recovered_by(connection, _key_of(code))
    if guest and guest != visitor.player:
        guests.enrol(connection, visitor, now)
        pass_on(connection, guest, visitor.player, now)
    return guest is not None


def _key_of(code: str) -> str:
    """The same however the code is spaced, dashed or capitalised."""
    return hash_of("recovery " + re.sub(r"[\W_]", "", code).upper().translate(_MISREAD))
