"""Handing over or erasing all that the club knows of one person."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime

from sqlalchemy import Connection

from klaverjas.catalogue import worded
from klaverjas.players.credentials import vips
from klaverjas.players.credentials.members import MEMBER_PREFIX
from klaverjas.players.errors import AccountError
from klaverjas.players.visitor import Visitor
from klaverjas.store import competitions, scores
from klaverjas.store.players import guests, people, player_data, schooling, sessions
from klaverjas.store.players.people import Person
from klaverjas.store.scores import Score


def reference_to(person: Person | Score) -> str:
    """How an operator names someone: a VIP's name, or `member:` and the id from the operator's site."""
    return person.name if person.kind == "vip" else f"{MEMBER_PREFIX}{person.credential}"


def find(connection: Connection, reference: str) -> Person:
    reference = reference.strip()
    if not reference.startswith(MEMBER_PREFIX):
        return vips.find(connection, reference)
    member_id = reference.removeprefix(MEMBER_PREFIX)
    member = people.hold_by_credential(connection, "member", member_id) if member_id.isprintable() else None
    if member is None:
        raise AccountError(worded("accounts.noMember", name=repr(reference)))
    return member


def export(connection: Connection, reference: str) -> str:
    person = find(connection, reference)
    return _export(connection, person.player, _about(person), datetime.now(UTC))


def export_own(connection: Connection, visitor: Visitor, now: datetime) -> str:
    person = people.find(connection, id=visitor.player)
    about = (
        _about(person) if person else {"kind": "guest", "name": guests.name_of(connection, visitor.player)}
    )
    return _export(connection, visitor.player, about, now)


def erase(connection: Connection, reference: str) -> Person:
    person = find(connection, reference)
    sessions.end(connection, "erased", player=person.player)
    player_data.erase(connection, person.player, datetime.now(UTC))
    return person


def _about(person: Person) -> dict[str, object]:
    return {
        "person": reference_to(person),
        "kind": person.kind,
        "name": person.name,
        "joined_at": person.joined_at,
        "revoked": person.is_revoked,
    }


def _export(connection: Connection, player: str, about: Mapping[str, object], now: datetime) -> str:
    fields = ("game_id", "month", "score", "difference", "finished_at")
    data = {
        **about,
        "session_ends_at": player_data.session_end(connection, player),
        "scores": [
            {field: getattr(it, field) for field in fields} for it in scores.ranked(connection, player=player)
        ],
        "games": player_data.games_of(connection, player, now),
        "lessons": schooling.lessons_of(connection, player),
        "puzzles": [each._asdict() for each in schooling.tries_of(connection, player)],
        **player_data.rows_of(connection, player),
        "competitions": competitions.organised_by(connection, player),
    }
    return json.dumps(data, default=datetime.isoformat, ensure_ascii=False, indent=1)
