"""Opening a new table, or finding the one that a visitor comes back to. Each is one transaction."""

from datetime import datetime, timedelta

from sqlalchemy import Connection

from klaverjas.players.tokens import hash_of, new_token
from klaverjas.rules.game import GameSettings
from klaverjas.rules.house import Kind
from klaverjas.store import games, parties, tallies
from klaverjas.store.games import StoredGame
from klaverjas.store.parties import Chair, Party
from klaverjas.tables import fair_deals, journal
from klaverjas.tables.notices import DeclinedError

PERIOD = timedelta(minutes=10)
MOST_FOR_A_VISITOR = 100
MOST_FOR_AN_ADDRESS = 3000


def count_new_table(connection: Connection, player: str, network: str | None, now: datetime) -> None:
    for who, most in ((player, MOST_FOR_A_VISITOR), (network, MOST_FOR_AN_ADDRESS)):
        if who and tallies.count(connection, hash_of(f"tables {who}"), now, now + PERIOD) > most:
            raise DeclinedError(
                "too-many-tables", f"at most {most} new tables in {PERIOD.seconds // 60} minutes"
            )


def current_game(connection: Connection, player: str, kind: Kind) -> StoredGame | None:
    game_id = games.current_game_id(connection, player, kind)
    stored = games.load(connection, game_id) if game_id else None
    if stored and stored.secret is None:
        games.upgrade(connection, stored.id)
        return games.load(connection, stored.id, stored)
    return stored


def start_solo(
    connection: Connection, player: str, replacing: str | None, settings: GameSettings, now: datetime
) -> StoredGame:
    """Naming the game that it replaces keeps a double click from starting two."""
    if replacing and games.current_game_id(connection, player, settings.game):
        games.leave(connection, player, replacing, now)
    stored = games.create(connection, settings, {0: player}, now)
    return journal.append(connection, stored, fair_deals.fresh_draw(), now)


def invite(connection: Connection, host: str, name: str, settings: GameSettings, now: datetime) -> str:
    stored = games.create(connection, settings, {0: host}, now, "friends")
    return give_link(connection, stored, name, now)


def give_link(connection: Connection, stored: StoredGame, name: str | None, now: datetime) -> str:
    """Returns the link's token, of which only the hash is kept."""
    token, ((seat, player),) = new_token(), stored.players.items()
    parties.create(
        connection, Party(hash_of(token), stored, seat, {seat: Chair(player, name, None, now)}, now)
    )
    return token
