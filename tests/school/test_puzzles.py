import json
import random
from collections import Counter
from datetime import UTC, datetime, timedelta

from typer.testing import CliRunner

from klaverjas.bots.player import explain
from klaverjas.cli.main import app
from klaverjas.school.mining import is_clearly_best
from klaverjas.school.puzzles import HARDEST, level_after, next_puzzle, puzzles
from klaverjas.store.players.schooling import Try


def tries_of(player, results):
    tries = []
    for number, solved in enumerate(results):
        puzzle = next_puzzle(player, tries, level_after(tries))
        tries.append(Try(puzzle.id, solved, datetime(2026, 1, 1, tzinfo=UTC) + timedelta(number)))
    return tries


def test_there_are_500_of_every_difficulty_and_many_themes_and_each_is_a_real_choice():
    assert len(puzzles()) >= 500
    assert {puzzle.difficulty for puzzle in puzzles().values()} == set(range(1, HARDEST + 1))
    assert sum(count >= 20 for count in Counter(each.theme for each in puzzles().values()).values()) >= 6
    for puzzle in puzzles().values():
        exercise = puzzle.exercise
        assert set(exercise.right) < set(exercise.view.legal), puzzle.id


def test_a_sample_holds_in_deals_that_mining_never_saw():
    for puzzle in random.Random(1).sample(list(puzzles().values()), 25):
        view, (best,) = puzzle.exercise.view, puzzle.exercise.right
        assert is_clearly_best(view, best, deals=1000, seed=99, errors=0), puzzle.id
        assert explain(view, best).theme, puzzle.id


def test_puzzles_follow_the_players_level_and_none_comes_twice():
    solving = tries_of("someone", [True] * 20)
    difficulties = [puzzles()[each.puzzle].difficulty for each in solving]
    assert (difficulties[0], difficulties[-1], difficulties) == (1, HARDEST, sorted(difficulties))
    assert len({each.puzzle for each in solving}) == 20
    assert level_after(tries_of("someone", [True] * 20 + [False] * 4)) == 3


def test_a_miss_is_followed_by_the_same_theme_and_a_theme_can_be_asked_for():
    missing = tries_of("someone", [False] * 3)
    assert len({puzzles()[each.puzzle].theme for each in missing}) == 1
    assert next_puzzle("someone", [], 1, "drawing").theme == "drawing"


def test_the_command_mines_puzzles_and_spoils_no_other_file(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("mine\n")
    assert CliRunner().invoke(app, ["puzzles", "--count", "5", "--out", str(notes)]).exit_code == 2
    assert notes.read_text() == "mine\n"
    assert CliRunner().invoke(app, ["puzzles", "--count", "5", "--out", str(tmp_path / "new")]).exit_code == 0
    mined = [json.loads(line) for line in (tmp_path / "new").read_text().splitlines()]
    assert sorted(each["difficulty"] for each in mined) == [1, 2, 3, 4, 5]
