"""A database with a year of play in it, and a day of the daily deals."""

from datetime import UTC, datetime

from sqlalchemy import Engine, text

from benchmarks.load.club import random_log
from klaverjas.daily import days
from klaverjas.players.visitor import Visitor
from klaverjas.rules.game import GameSettings
from klaverjas.settings import DEFAULT_TIMEZONE
from tests.support.people import add_guest, play

GAMES_A_MEMBER = 20
GAMES_AN_ENTRY = 100

# All games are rated and on the board, each with its moves. One member in ten has had theirs reviewed.
_FILL = """
SET LOCAL session_replication_role = replica;
INSERT INTO players (id, kind, name, joined_at)
SELECT 'member' || n, 'member', 'Member ' || n, now() FROM generate_series(0, {members} - 1) n;
INSERT INTO credentials SELECT 'member', id, id, false FROM players WHERE kind = 'member';
INSERT INTO ratings SELECT id, 'klaverjassen', 1100 + 400 * random(), 90, 20, true
FROM players WHERE kind = 'member';

CREATE TEMPORARY TABLE played ON COMMIT DROP AS
SELECT md5(n::text) AS id, 'member' || mod(n, {members}) AS player,
       mod(mod(n, {members}), 10) = 0 AS is_reviewed,
       now() - interval '365 days' * (1 - n::float / {games}) AS at,
       (900 + 450 * (random() + random()))::int AS score, (900 + 900 * random())::int AS others
FROM generate_series(1, {games}) n;

INSERT INTO games (id, format, settings, occasion, ended_at, status, result, log, pars)
SELECT played.id, format, settings, 'rated', at, 'finished',
       json_build_object('totals', ARRAY[score, others], 'winner', (others > score)::int), log, '[[20, 0]]'
FROM played, games WHERE games.id = '{model}';

INSERT INTO seats
SELECT id, 0, played.player, NULL, at, kind, partner, score > played.others, score, played.others,
       hands, made, nat, pits, roem, kraaks, kraaks_won, first_hand
FROM played, seats WHERE game_id = '{model}';
INSERT INTO scores (game_id, player, month, score, difference, finished_at)
SELECT id, player, to_char(at, 'YYYY-MM'), score, score - others, at FROM played;
INSERT INTO rated_games SELECT id, player, 0, 'klaverjassen', at, NULL, true, 1200, 1100 + 400 * random()
FROM played;
INSERT INTO reviews SELECT player, id, 0, hand, '[]', 30 * random()
FROM played, generate_series(1, {hands}) hand WHERE is_reviewed;
INSERT INTO mistakes SELECT player, id, seq, 0, 1, 'roem', 40 * random(), NULL
FROM played, generate_series(1, 5) seq WHERE is_reviewed;

INSERT INTO daily_entries
SELECT '{board}', n, CASE WHEN n > 2 THEN 'member' || n END, (ARRAY['beginner', 'club', 'master'])[n + 1],
       (SELECT json_agg((600 * random())::int - 300) FROM generate_series(n, n + 7)),
       (SELECT json_agg(ARRAY['7C', '8C', '9C', 'TC', 'JC', 'QC', 'KC', 'AC']) FROM generate_series(1, 8))
FROM generate_series(0, {entries} - 1) n;
UPDATE daily_boards SET entries = {entries} WHERE id = '{board}';
"""


def fill(database: Engine, count: int) -> None:
    settings, now = GameSettings(1500), datetime.now(UTC)
    model = play(database, add_guest(database, when=now), settings, now, log=random_log(settings, 0))
    sizes = {"games": count, "members": count // GAMES_A_MEMBER, "entries": count // GAMES_AN_ENTRY}
    with database.begin() as connection:
        day = days.day_of(
            connection, Visitor("", "member"), days.today(now, DEFAULT_TIMEZONE), now, DEFAULT_TIMEZONE
        )
        connection.exec_driver_sql(
            _FILL.format(**sizes, model=model.game_id, hands=len(model.game.sheet), board=day.board.name)
        )
    with database.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        connection.execute(text("ANALYZE"))
