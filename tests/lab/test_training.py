import json

import numpy as np
import pytest
from typer.testing import CliRunner

from klaverjas.bots.belief.playout import HABITS, score_deals
from klaverjas.bots.models import shipped
from klaverjas.cli.main import app
from klaverjas.lab.training.kraken import calibration, self_play
from klaverjas.lab.training.records import RecordError, read_records
from klaverjas.rules.play.scoring import score_hand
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
    result = CliRunner().invoke(app, ["train", "--hands", str(hands), "--out", str(folder), *map(str, files)])
    assert result.exit_code == 0, result.output
    return shipped.load_policy(folder / shipped.POLICY)


def lead_over_random_play(policy):
    deals, lead = self_play(policy, 1000, seed=7).hands, 0
    for team in (0, 1):
        habits = np.array([(0, 0 if seat % 2 == team else 1e6) for seat in range(4)], HABITS)
        scores = score_deals(policy, deals, 0, 0, habits, 0)
        lead += (scores[:, team] - scores[:, 1 - team]).mean() / 2
    return lead


def test_a_little_training_rebuilds_every_model_and_beats_random_play(tmp_path):
    policy = train(tmp_path, 2500)
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in shipped.FOLDER.glob("*.npz")}
    assert 30 < lead_over_random_play(policy) < lead_over_random_play(shipped.policy())


def test_training_repeats_itself_and_recorded_hands_change_it(tmp_path):
    file = write_lines(tmp_path / "hands.jsonl", [exported(random_hand(seed, 32)) for seed in range(20)])
    plain, again = (train(tmp_path / name, 1)["second"] for name in "ab")
    assert np.array_equal(plain, again)
    assert not np.array_equal(plain, train(tmp_path / "c", 1, file)["second"])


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
    bands = calibration(shipped.kraken(), self_play(shipped.policy(), 15_000, seed=99))
    large = [band for band in bands if band.cases >= 200]
    assert len(large) >= 3
    assert [band.observed for band in large] == pytest.approx([band.predicted for band in large], abs=0.08)


def test_hands_of_other_games_are_passed_over(tmp_path):
    lines = [{"game": "klaberjass", "hands": []}, exported(random_hand(0, 32)) | {"game": "klaverjassen"}]
    assert len(read_records(write_lines(tmp_path / "hands.jsonl", lines))) == 1
