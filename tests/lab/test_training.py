import json
from importlib.util import find_spec

import numpy as np
import pytest
from typer.testing import CliRunner

from klaverjas.bots.belief.playout import HABITS, score_deals
from klaverjas.bots.models.model import model_in
from klaverjas.cli.main import app
from klaverjas.lab.training.kraken import calibration, self_play
from klaverjas.lab.training.records import RecordError, read_records
from klaverjas.rules.play.scoring import score_hand
from tests.support.needs import missing
from tests.support.situations import random_hand


def exported(hand):
    course = hand.course
    return {
        "hands": hand.dealt,
        "voorhand": course.voorhand,
        "trump": course.trump,
        "kraak": course.kraak,
        "plays": [laid.card for laid in course.plays],
        "raises": [[call.seat, call.raises] for call in course.raises],
        "players": ["person", "club", "master", "club"],
    }


def write_lines(path, lines):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return path


def train(folder, hands, *files):
    if not find_spec("torch"):
        missing("Training is NOT tested: `uv run --extra train scripts/check`")
    result = CliRunner().invoke(app, ["train", "--hands", str(hands), "--out", str(folder), *map(str, files)])
    assert result.exit_code == 0, result.output
    return model_in(folder / "model.npz").policy


def lead_over_random_play(policy):
    deals, lead = self_play(policy, 1000, seed=7).hands, 0
    for team in (0, 1):
        habits = np.array([(0, 0 if seat % 2 == team else 1e6) for seat in range(4)], HABITS)
        scores = score_deals(policy, deals, 0, 0, habits, 0)
        lead += (scores[:, team] - scores[:, 1 - team]).mean() / 2
    return lead


@pytest.mark.lengthy
def test_a_little_training_makes_a_model_that_beats_random_play(tmp_path):
    policy = train(tmp_path, 8000)
    assert [path.name for path in tmp_path.iterdir()] == ["model.npz"]
    assert 30 < lead_over_random_play(policy) < lead_over_random_play(model_in().policy)


def test_training_repeats_itself_and_recorded_hands_change_it(tmp_path):
    file = write_lines(tmp_path / "hands.jsonl", [exported(random_hand(seed, 32)) for seed in range(20)])
    plain, again = (train(tmp_path / name, 1)["second"] for name in "ab")
    assert np.array_equal(plain, again)
    assert not np.array_equal(plain, train(tmp_path / "c", 1, file)["second"])


def test_the_quick_sum_of_rows_has_the_gradient_of_the_plain_one():
    torch = pytest.importorskip("torch")
    from klaverjas.lab.training.policy.learner import _SumOfRows

    bags = np.random.default_rng(0).integers(0, 9, (20, 3)).astype(np.int16)
    table, pull = torch.randn(12, 4, requires_grad=True), torch.randn(20, 4)
    (quick,) = torch.autograd.grad(_SumOfRows.apply(table, bags), table, pull)
    (plain,) = torch.autograd.grad(table[bags.astype(int)].sum(dim=1), table, pull)
    assert torch.allclose(quick, plain, atol=1e-5)


def test_a_stopped_run_is_taken_up_and_another_runs_checkpoint_is_refused(tmp_path, monkeypatch):
    run = pytest.importorskip("klaverjas.lab.training.policy.run")
    monkeypatch.setattr(run, "_SECONDS_BETWEEN_CHECKPOINTS", 0)
    hands, checkpoint, reported = 4 * run.HANDS_PER_STEP, tmp_path / "model.checkpoint", []

    def stop_halfway(done):
        if done == hands // 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run.train_policy(hands, 128, (), checkpoint, stop_halfway)
    refused = CliRunner().invoke(app, ["train", "--hands", "5", "--out", str(tmp_path)])
    assert (refused.exit_code, f"--hands {hands}" in refused.output) == (2, True)
    run.train_policy(hands, 128, (), checkpoint, reported.append)
    assert reported == [3 * run.HANDS_PER_STEP, hands]


@pytest.mark.parametrize(("arrays", "cause"), [({"format": 99}, "format is 99"), ({"other": 1}, "no model")])
def test_the_arena_says_why_a_file_is_no_model(tmp_path, arrays, cause):
    np.savez(tmp_path / "odd.npz", **arrays)
    refused = CliRunner().invoke(app, ["arena", f"master:{tmp_path / 'odd.npz'}", "club"])
    assert (refused.exit_code, cause in refused.output) == (2, True)


def test_a_record_is_seen_from_the_makers_side(tmp_path):
    hand = next(each for seed in range(99) if (each := random_hand(seed, 32)).course.maker == 1)
    (record,) = read_records(write_lines(tmp_path / "hands.jsonl", [exported(hand)]))
    assert record.scores == score_hand(hand.course).undoubled[::-1]
    assert record.from_maker[0] == record.hands[1]


def test_hands_that_powershell_saved_are_read(tmp_path):
    file = write_lines(tmp_path / "hands.jsonl", [exported(random_hand(seed, 32)) for seed in range(2)])
    file.write_text(file.read_text(), encoding="utf-16", newline="\r\n")
    assert len(read_records(file)) == 2


def test_hands_under_house_rules_are_not_learned_from(tmp_path):
    usual = exported(random_hand(0, 32))
    lines = [usual | {"rules": {"trumping": "rotterdam"}}, usual]
    assert len(read_records(write_lines(tmp_path / "hands.jsonl", lines))) == 1


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda line: line | {"plays": line["plays"][::-1]}, "breaks the rules"),
        (lambda line: line | {"plays": []}, "32 plays"),
        (lambda line: line | {"hands": [line["hands"][0]] * 4}, "four eights"),
        (lambda line: line | {"trump": "X"}, "out of range"),
        (lambda line: {"hands": line["hands"]}, "'voorhand' is missing"),
        (lambda line: [line], "not a JSON object"),
    ],
)
def test_a_bad_record_is_named_with_its_line(tmp_path, change, complaint):
    good = exported(random_hand(0, 32))
    with pytest.raises(RecordError, match=f"line 2: .*{complaint}"):
        read_records(write_lines(tmp_path / "hands.jsonl", [good, change(good)]))


def test_the_shipped_kraken_model_is_calibrated_on_unseen_hands():
    bands = calibration(model_in().kraken, self_play(model_in().policy, 15_000, seed=99))
    large = [band for band in bands if band.cases >= 200]
    assert len(large) >= 3
    assert [band.observed for band in large] == pytest.approx([band.predicted for band in large], abs=0.08)


def test_hands_of_other_games_are_passed_over(tmp_path):
    lines = [{"game": "klaberjass", "hands": []}, exported(random_hand(0, 32)) | {"game": "klaverjassen"}]
    assert len(read_records(write_lines(tmp_path / "hands.jsonl", lines))) == 1
