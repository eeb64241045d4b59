from datetime import UTC, datetime, timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select, text

from klaverjas.rules.game import GameSettings, replay
from klaverjas.store import games, records, schema
from klaverjas.store.database import CannotOpenError, open_database
from klaverjas.store.games import ConflictError, Entry
from klaverjas.tables import journal
from tests.support.games import random_game

NOW = datetime(2026, 3, 14, 15, 9, 26, tzinfo=UTC)
SETTINGS = GameSettings(1500, "club")


def store_game(connection, player, length=None):
    stored = games.create(connection, SETTINGS, {0: player}, NOW)
    for action, game in list(random_game(1, SETTINGS))[:length]:
        author = "fallback" if getattr(action, "seat", None) == 3 and action.type == "play" else "bot"
        stored = journal.write(connection, stored, Entry(action, author), game, NOW)
    return stored, game


def test_the_migrations_give_the_schema_and_can_run_again(database, database_url):
    open_database(database_url).dispose()
    with database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_database_from_a_newer_release_is_left_alone(database, database_url):
    with database.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(CannotOpenError, match="newer"):
        open_database(database_url)


def test_a_stored_game_replays_to_the_same_state(database):
    with database.begin() as connection:
        stored, game = store_game(connection, "anna", 50)
    with database.connect() as connection:
        loaded = games.load(connection, games.current_game_id(connection, "anna", "klaverjassen"))
        assert games.current_game_id(connection, "bert", "klaverjassen") is None
    assert loaded == stored
    assert replay(loaded.settings, [entry.action for entry in loaded.log]) == game


def test_an_action_number_is_taken_once_and_a_left_game_takes_none(database):
    with database.begin() as connection:
        stored, _ = store_game(connection, "anna", 5)
    with pytest.raises(ConflictError), database.begin() as connection:
        games.append(connection, stored.id, 4, stored.log[3], NOW)
    with pytest.raises(ConflictError), database.begin() as connection:
        games.create(connection, SETTINGS, {0: "anna"}, NOW)
    with database.begin() as connection:
        games.leave(connection, "anna", stored.id, NOW)
    with pytest.raises(ConflictError), database.begin() as connection:
        games.append(connection, stored.id, 5, stored.log[3], NOW)
    with database.connect() as connection:
        assert games.load(connection, stored.id) == stored
        assert connection.scalar(select(func.count()).select_from(schema.games)) == 1


def test_every_finished_hand_is_recorded_without_a_trace_of_the_player(database):
    with database.begin() as connection:
        stored, game = store_game(connection, "anna")
        hands = list(records.read_all(connection))
        everything = repr(connection.execute(select(schema.hand_records)).all())
    assert sorted(hand["score"] for hand in hands) == sorted(list(line.score) for line in game.sheet)
    assert hands[0]["players"] == ["person", "club", "master", "club"]
    assert (hands[0]["fallbacks"], hands[0]["month"]) == ([0, 0, 0, 8], "2026-03")
    seeds = [entry.action.seed for entry in stored.log if hasattr(entry.action, "seed")]
    assert not [secret for secret in ("anna", stored.id, "03-14", *seeds) if secret in everything]


def test_old_action_lists_go_but_results_and_unfinished_games_stay(database):
    with database.begin() as connection:
        finished, game = store_game(connection, "anna")
        unfinished, _ = store_game(connection, "bert", 50)
        games.forget_actions(connection, NOW)
        assert games.load(connection, finished.id) == finished

        games.forget_actions(connection, NOW + timedelta(seconds=1))
        assert games.load(connection, unfinished.id) == unfinished
        assert games.current_game_id(connection, "anna", "klaverjassen") is None
        assert set(connection.scalars(select(schema.actions.c.game_id))) == {unfinished.id}
        result = connection.scalar(select(schema.games.c.result).filter_by(id=finished.id))
        assert result == {"totals": list(game.totals), "winner": game.winner}
