"""VIPs with games and scores, put straight into a database."""

import secrets
from datetime import UTC, datetime

from klaverjas.players.credentials import vips
from klaverjas.rules.game import GameSettings
from klaverjas.store import games, scores
from klaverjas.store.games import Entry
from klaverjas.tables import journal
from tests.support.games import random_game

NOW = datetime(2026, 12, 14, 15, 9, 26, tzinfo=UTC)
COUNTING = GameSettings(1500, "master")


def add_vip(database, name):
    """Returns the key that the VIP's games are stored under."""
    vips.add(database, name, NOW)
    with database.begin() as connection:
        return vips.find(connection, name).player


def add_score(database, player, own, theirs, when=NOW):
    game_id = secrets.token_hex(16)
    with database.begin() as connection:
        scores.add(connection, game_id, player, f"{when:%Y-%m}", (own, theirs), when)
    return game_id


def play(database, player, settings=COUNTING, when=NOW, length=None, **options):
    """Writes a random game, or its first actions, the way a table does."""
    with database.begin() as connection:
        if earlier := games.current_game_id(connection, player, settings.game):
            games.leave(connection, player, earlier, when)
        stored = games.create(connection, settings, {0: player}, when)
        for action, game in list(random_game(1, settings))[:length]:
            stored = journal.write(connection, stored, Entry(action, "bot"), game, when, **options)
    return stored, game
