from dataclasses import replace
from datetime import UTC, datetime
from hashlib import sha256
from statistics import mean

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select, text

from klaverjas import presets
from klaverjas.rules.actions import Deal
from klaverjas.rules.game import GameSettings
from klaverjas.rules.house import HouseRules
from klaverjas.store import games, hand_records, schema
from klaverjas.store.connecting.database import CannotOpenError, open_database
from klaverjas.store.players import player_data
from klaverjas.tables import opening, storage
from klaverjas.tables.changes.play import act
from klaverjas.tables.state import Chair
from klaverjas.tables.storage import ConflictError
from tests.support.people import HANDLERS, add_guest, play, play_on, random_log

NOW = datetime(2026, 3, 14, 15, 9, 26, tzinfo=UTC)
SETTINGS = GameSettings(1500, "club")


def store_game(database, length=None):
    log = [
        replace(entry, author="fallback") if entry.action.type == "play" and entry.action.seat == 3 else entry
        for entry in random_log(SETTINGS)
    ]
    return play(database, add_guest(database), SETTINGS, NOW, length, log)


def hands_in(database):
    with database.connect() as connection:
        return list(hand_records.read_all(connection))


def test_the_migrations_give_the_schema_and_can_run_again(database, database_url):
    open_database(database_url).dispose()
    with database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_database_from_a_newer_release_is_left_alone(database, database_url):
    with database.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(CannotOpenError, match="newer"):
        open_database(database_url)


@pytest.mark.parametrize("length", [50, None], ids=["open", "packed"])
def test_a_stored_table_replays_to_the_same_state(database, length):
    table = store_game(database, length)
    with database.connect() as connection:
        loaded = storage.load(connection, table.id)
        rows = connection.scalar(select(func.count()).select_from(schema.actions))
        assert games.load(connection, table.game_id, table.log[:20]).log == table.log
    assert (loaded, loaded.game, rows) == (table, table.game, length or 0)


def test_a_change_is_stored_once_and_a_closed_table_takes_none(database):
    before = store_game(database, 50)
    entries = random_log(SETTINGS)[50:52]
    with database.begin() as connection:
        table = play_on(connection, before, entries[:1])
    with pytest.raises(ConflictError), database.begin() as connection:
        play_on(connection, before, entries[:1])
    with pytest.raises(ConflictError), database.begin() as connection:
        storage.create(connection, replace(table, id="other", game_id="other"), "klaverjassen")
    with database.begin() as connection:
        storage.close(connection, table, NOW, HANDLERS)
    with pytest.raises(ConflictError), database.begin() as connection:
        play_on(connection, table, entries[1:])
    with database.connect() as connection:
        assert games.load(connection, table.game_id).log == table.log
        assert connection.scalars(select(schema.games.c.status)).all() == ["abandoned"]


def test_a_game_to_1500_is_packed_into_about_two_kilobytes():
    """Without kraken, which would make it short."""
    settings, sizes = GameSettings(1500, rules=HouseRules(kraken=False)), []
    for seed in range(5):
        table = opening.lay(presets.FRIENDS, settings, {0: Chair("anna", NOW)}, NOW)
        for entry in random_log(settings, seed):
            if isinstance(entry.action, Deal):
                secret = sha256(entry.action.seed.encode()).hexdigest()
                salt = sha256(secret.encode()).hexdigest()[:32]
                entry = replace(entry, action=replace(entry.action, secret=secret, salts=(salt,)))
            table = act(table, entry, NOW)
        sizes.append(len(games.packed(table.log)))
    assert 1000 < mean(sizes) < 2500


def test_a_hand_is_recorded_apart_only_when_its_game_goes_and_without_a_trace_of_the_player(database):
    table, unfinished = store_game(database), store_game(database, 50)
    hands = hands_in(database)
    scores = [list(line.score) for line in table.game.sheet + unfinished.game.sheet]
    assert sorted(hand["score"] for hand in hands) == sorted(scores)
    assert hands[0]["players"] == ["person", "club", "master", "club"]
    assert (hands[0]["fallbacks"], hands[0]["month"]) == ([0, 0, 0, 8], "2026-03")

    with database.begin() as connection:
        assert connection.execute(select(schema.hand_records)).all() == []
        player_data.erase(connection, table.chairs[0].player, NOW)
        apart = connection.execute(select(schema.hand_records)).all()
    assert (len(apart), hands_in(database)) == (len(table.game.sheet), hands)
    seeds = [entry.action.seed for entry in table.log if hasattr(entry.action, "seed")]
    traces = table.chairs[0].player, table.id, table.game_id, "03-14", *seeds
    assert [trace for trace in traces if trace in repr(apart) + repr(hands)] == []


def test_an_export_does_not_give_a_games_hands_in_their_order(database):
    boom = GameSettings(rules=HouseRules(length="boom"))
    played = [list(line.score) for line in play(database, add_guest(database), boom).game.sheet]
    exported = [hand["score"] for hand in hands_in(database)]
    assert sorted(exported) == sorted(played)
    assert exported != played
