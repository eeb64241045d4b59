"""Handing over or erasing all that the club knows of one person."""

import json
from datetime import UTC, datetime

from sqlalchemy import Connection

from klaverjas.players.credentials import vips
from klaverjas.players.credentials.members import MEMBER_PREFIX
from klaverjas.players.errors import AccountError
from klaverjas.store import scores
from klaverjas.store.players import people, player_data, schooling, sessions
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
        raise AccountError(f"There is no {reference!r} in the club.")
    return member


def export(connection: Connection, reference: str) -> str:
    person = find(connection, reference)
    fields = ("game_id", "month", "score", "difference", "finished_at")
    data = {
        "person": reference_to(person),
        "kind": person.kind,
        "name": person.name,
        "joined_at": person.joined_at,
        "revoked": person.is_revoked,
        "session_ends_at": player_data.session_end(connection, person.player),
        "scores": [
            {field: getattr(score, field) for field in fields}
            for score in scores.ranked(connection, player=person.player)
        ],
        "games": player_data.games_of(connection, person.player, datetime.now(UTC)),
        "lessons": schooling.lessons_of(connection, person.player),
        "puzzles": [each._asdict() for each in schooling.tries_of(connection, person.player)],
    }
    return json.dumps(data, default=datetime.isoformat, ensure_ascii=False, indent=1)


def erase(connection: Connection, reference: str) -> Person:
    person = find(connection, reference)
    sessions.end(connection, "erased", player=person.player)
    player_data.erase(connection, person.player, datetime.now(UTC))
    return person
