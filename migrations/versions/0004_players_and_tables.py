"""Players with credentials, one shape for every table, and ended games packed. Games become format 3.

It stands alone, with its own copies of today's formats, so that later code cannot change what it writes.
"""

import json
import secrets
import zlib
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_TIME = sa.DateTime(timezone=True)
_ROWS_AT_ONCE = 1000
_REBUILT = ("seats", "sessions", "scores")
_CARDS_IN_HAND = {"klaverjassen": 32, "klaberjass": 18}
_FOR_THE_BOARD = {"target": 1500, "level": "master", "game": "klaverjassen"}
_CLUB_RULES = {
    "trumping": "amsterdam",
    "under_partner": False,
    "trump": "named",
    "length": "target",
    "kraken": True,
    "schoppen_dubbel": True,
    "roem_in_hand": True,
    "signals": False,
    "sequences": "best",
}
_TERMS: dict[str, dict[str, Any]] = {
    "solo": {"tip": True, "records_hands": True, "counts_for": ["history"]},
    "practice": {"tip": True},
    "friends": {
        "sitters": "anyone",
        "clock": {},
        "rematch": True,
        "records_hands": True,
        "counts_for": ["history"],
    },
}


def upgrade() -> None:
    for name in _REBUILT:
        op.execute(f"CREATE TEMPORARY TABLE old_{name} AS SELECT * FROM {name}")
        op.drop_table(name)
    op.create_index("ix_old_seats_game_id", "old_seats", ["game_id"])
    _create_players()
    _create_tables()
    _move_players()
    _move_tables()
    _tie_hands_to_their_games()
    _move_games()
    for name in ("current_games", "invitations", "people", "new_ids", *(f"old_{name}" for name in _REBUILT)):
        op.drop_table(name)


def _refers(name: str, table: str, **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.String(32), sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


def _create_players() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("kind", sa.String(12), nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("name_key", sa.Text, unique=True),
        sa.Column("joined_at", _TIME, nullable=False),
        sa.Column("seen_at", _TIME),
        sa.Index("ix_players_unseen", "kind", "seen_at"),
    )
    op.create_table(
        "credentials",
        sa.Column("kind", sa.String(12), primary_key=True),
        sa.Column("key", sa.String(160), primary_key=True),
        _refers("player", "players", nullable=False, index=True),
        sa.Column("plain", sa.Boolean, nullable=False),
    )
    op.create_table(
        "transfers",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        _refers("player", "players", nullable=False, unique=True),
        sa.Column("expires_at", _TIME, nullable=False),
    )
    op.create_table(
        "sessions",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        _refers("player", "players", unique=True),
        sa.Column("binding", sa.String(64), nullable=False),
        sa.Column("expires_at", _TIME, nullable=False),
        sa.Column("second_binding", sa.String(64)),
        sa.Column("used_at", _TIME),
        sa.Column("secret_mark", sa.String(64)),
    )
    op.create_table(
        "ended_sessions",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("reason", sa.String(16), nullable=False),
        sa.Column("expires_at", _TIME, nullable=False),
    )
    op.create_table(
        "scores",
        sa.Column("game_id", sa.String(32), primary_key=True),
        _refers("player", "players", nullable=False, index=True),
        sa.Column("month", sa.String(7), nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("difference", sa.Integer, nullable=False),
        sa.Column("finished_at", _TIME, nullable=False),
        sa.Index("ix_scores_rank", "month", "score", "difference"),
    )


def _create_tables() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("terms", sa.JSON, nullable=False),
        _refers("owner", "players"),
        sa.Column("slot", sa.String(40)),
        _refers("game_id", "games", nullable=False, index=True),
        sa.Column("host_seat", sa.Integer, nullable=False),
        sa.Column("cast_seat", sa.Integer, nullable=False),
        sa.Column("is_closed", sa.Boolean, nullable=False),
        sa.Column("next_settings", sa.JSON),
        sa.Column("last_finished", sa.String(32)),
        sa.Column("secret", sa.String(64), nullable=False),
        sa.Column("waiting_since", _TIME, nullable=False),
        sa.Column("due_at", _TIME, index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.UniqueConstraint("owner", "slot"),
    )
    op.create_table(
        "chairs",
        _refers("table_id", "tables", primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        _refers("player", "players", nullable=False, index=True),
        sa.Column("since", _TIME, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("visit", sa.String(32)),
        sa.Column("replaced", sa.Boolean, nullable=False),
        sa.Column("joining", sa.Boolean, nullable=False),
        sa.Column("salt", sa.String(32)),
        sa.Column("figure", sa.String(32)),
    )
    op.create_table(
        "links",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        _refers("table_id", "tables", nullable=False, index=True),
    )
    op.create_table(
        "seats",
        _refers("game_id", "games", primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        _refers("player", "players", nullable=False, index=True),
        sa.Column("name", sa.Text),
    )


def _move_players() -> None:
    """A player was a string that began with `guest:`, `vip:` or `member:`, and a guest had no row."""
    op.execute("CREATE TEMPORARY TABLE new_ids (old VARCHAR(160) PRIMARY KEY, id VARCHAR(32))")
    known = "SELECT player FROM people UNION SELECT player FROM old_seats WHERE player LIKE 'guest:%'"
    # The same ids each time, so that a later erasure finds its person in a backup from before this.
    olds = op.get_bind().scalars(sa.text(known))
    if ids := [{"old": old, "id": sha256(f"moved {old}".encode()).hexdigest()[:32]} for old in olds]:
        op.get_bind().execute(sa.text("INSERT INTO new_ids VALUES (:old, :id)"), ids)
    # When a guest last looked in is not known, so their year begins now.
    guests = sa.text(
        "INSERT INTO players (id, kind, joined_at, seen_at)"
        " SELECT new_ids.id, 'guest', min(touched_at), :now FROM new_ids JOIN old_seats ON player = old"
        " JOIN games ON games.id = game_id WHERE old LIKE 'guest:%' GROUP BY new_ids.id"
    )
    op.execute(guests.bindparams(sa.bindparam("now", datetime.now(UTC), _TIME)))
    for statement in (
        "INSERT INTO players (id, kind, name, name_key, joined_at)"
        " SELECT id, kind, name, name_key, joined_at FROM people JOIN new_ids ON old = player",
        "INSERT INTO credentials SELECT 'login', login_hash, id, plain"
        " FROM people JOIN new_ids ON old = player WHERE login_hash IS NOT NULL",
        "INSERT INTO credentials SELECT 'member', substr(old, 8), id, false FROM new_ids"
        " WHERE old LIKE 'member:%'",
        "INSERT INTO credentials SELECT 'cookie', substr(old, 7), id, false FROM new_ids"
        " WHERE old LIKE 'guest:%'",
        "INSERT INTO sessions (token_hash, player, binding, expires_at)"
        " SELECT token_hash, id, binding, expires_at FROM old_sessions LEFT JOIN new_ids ON old = player",
        "INSERT INTO scores SELECT game_id, id, month, score, difference, finished_at"
        " FROM old_scores JOIN new_ids ON old = player",
        "INSERT INTO seats SELECT game_id, seat, new_ids.id, name FROM old_seats JOIN new_ids ON old = player"
        " JOIN games ON games.id = game_id WHERE status <> 'open'",
    ):
        op.execute(statement)


def _move_tables() -> None:
    """A table was a game with a row in `current_games` or in `invitations`."""
    found = sa.text(
        "SELECT games.id, settings, occasion, secret, touched_at, host_seat, kind, player,"
        " new_ids.id AS owner FROM games LEFT JOIN invitations ON invitations.game_id = games.id"
        " LEFT JOIN current_games ON current_games.game_id = games.id LEFT JOIN new_ids ON old = player"
        " WHERE token_hash IS NOT NULL OR new_ids.id IS NOT NULL"
    ).columns(settings=sa.JSON, touched_at=_TIME)
    rows = [
        {
            "id": game.id,
            "terms": _terms_of(game),
            "owner": game.owner,
            "slot": game.kind,
            "game_id": game.id,
            "host_seat": game.host_seat or 0,
            "cast_seat": game.host_seat or 0,
            "is_closed": False,
            "secret": game.secret or secrets.token_hex(32),  # format 1 had none
            "waiting_since": game.touched_at,
            "version": 0,
        }
        for game in op.get_bind().execute(found)
    ]
    if rows:
        op.get_bind().execute(sa.insert(_table("tables")), rows)
    op.execute("INSERT INTO links SELECT token_hash, game_id FROM invitations")
    op.execute(
        "INSERT INTO chairs (table_id, seat, player, since, name, replaced, joining, salt)"
        " SELECT tables.id, seat, new_ids.id, coalesce(since, waiting_since), name, replaced, false, salt"
        " FROM tables JOIN old_seats ON old_seats.game_id = tables.game_id JOIN new_ids ON old = player"
    )


def _terms_of(game: sa.Row[Any]) -> dict[str, Any]:
    terms = {"occasion": game.occasion, **_TERMS[game.occasion]}
    settings = {"game": "klaverjassen", "rules": _CLUB_RULES} | game.settings
    is_persons_own = game.occasion == "solo" and not game.player.startswith("guest:")
    if is_persons_own and settings == _FOR_THE_BOARD | {"rules": _CLUB_RULES}:
        terms |= {"full_strength": True, "counts_for": ["history", "board"]}
    return terms


def _tie_hands_to_their_games() -> None:
    """A hand's record is now derived from its game while that is kept, so the copy goes."""
    op.add_column("actions", sa.Column("note", sa.JSON))
    actions, records, last_cards = _table("actions"), _table("hand_records"), _last_cards()
    for row in _each_row(records):
        record = row.record | {"format": 2}
        if place := last_cards.pop("".join(record["plays"]), None):
            note = {"month": row.month, "players": record["players"]}
            op.execute(sa.update(actions).filter_by(**place).values(note=note))
            op.execute(sa.delete(records).filter_by(id=row.id))
        else:
            op.execute(sa.update(records).filter_by(id=row.id).values(record=_with_rules_as_meant(record)))


def _last_cards() -> dict[str, dict[str, Any]]:
    """Where each finished hand ends, by its plays. A login copied a game, and gave up the original."""
    games, actions = _table("games"), _table("actions")
    found: dict[str, dict[str, Any]] = {}
    for game in _each_row(games, games.c.status != "archived", games.c.occasion != "practice"):
        cards, plays = _CARDS_IN_HAND[game.settings.get("game", "klaverjassen")], list[str]()
        for row in _log_of(actions, game.id):
            plays = [*plays, row.action["card"]] if row.action["type"] == "play" else []
            if len(plays) == cards and not (game.status == "abandoned" and "".join(plays) in found):
                found["".join(plays)] = {"game_id": game.id, "seq": row.seq}
    return found


def _move_games() -> None:
    op.add_column("games", sa.Column("ended_at", _TIME))
    op.add_column("games", sa.Column("sealed_until", _TIME))
    op.add_column("games", sa.Column("log", sa.LargeBinary))
    op.execute("UPDATE games SET format = 3, ended_at = CASE WHEN status <> 'open' THEN touched_at END")
    op.drop_index("ix_games_age", "games")
    for column in ("touched_at", "secret"):
        op.execute(f"ALTER TABLE games DROP COLUMN {column}")
    op.create_index("ix_games_age", "games", ["status", "ended_at"])
    games, actions = _table("games"), _table("actions")
    for game in _each_row(games):
        changes: dict[str, Any] = {}
        if (settings := _with_rules_as_meant(game.settings)) != game.settings:
            changes["settings"] = settings
        if game.status in ("finished", "abandoned"):
            changes["log"] = _packed(_log_of(actions, game.id))
            op.execute(sa.delete(actions).filter_by(game_id=game.id))
        if changes:
            op.execute(sa.update(games).filter_by(id=game.id).values(changes))


def _with_rules_as_meant(holder: dict[str, Any]) -> dict[str, Any]:
    """What was called Rotterdam forbade undertrumping."""
    if holder.get("rules", {}).get("trumping") != "rotterdam":
        return holder
    return holder | {"rules": holder["rules"] | {"trumping": "rotterdam-no-undertrump"}}


def _packed(log: list[sa.Row[Any]]) -> bytes:
    shapes: dict[tuple[str, ...], int] = {}
    order, columns = [], defaultdict(list)
    for each in log:
        row = each.action | {"author": each.author} | ({"note": each.note} if each.note else {})
        order.append(shapes.setdefault(tuple(row), len(shapes)))
        for key, value in row.items():
            columns[key].append(value)
    return zlib.compress(json.dumps([list(shapes), order, columns], separators=(",", ":")).encode(), 9)


def _table(name: str) -> sa.Table:
    return sa.Table(name, sa.MetaData(), autoload_with=op.get_bind(), resolve_fks=False)


def _log_of(actions: sa.Table, game_id: str) -> list[sa.Row[Any]]:
    return list(op.get_bind().execute(sa.select(actions).filter_by(game_id=game_id).order_by(actions.c.seq)))


def _each_row(table: sa.Table, *conditions: sa.ColumnElement[bool]) -> Iterator[sa.Row[Any]]:
    """A page at a time, so that the table may be large and may change meanwhile."""
    page, after = sa.select(table).where(*conditions).order_by(table.c.id).limit(_ROWS_AT_ONCE), ""
    while rows := op.get_bind().execute(page.where(table.c.id > after)).all():
        yield from rows
        after = rows[-1].id
