"""Hands that 0.1.0 exported under its "rotterdam", which forbade undertrumping, keep that meaning."""

import json
from pathlib import Path

import pytest

from klaverjas.engine.lines import reply_to
from klaverjas.notebook import show_hand

LINES = Path(__file__).with_name("hands-format-1.jsonl").read_text(encoding="utf-8").splitlines()
pytestmark = pytest.mark.parametrize("line", LINES, ids=range(len(LINES)))


def test_the_engine_scores_them_as_it_did(line):
    record = json.loads(line)
    request = record | {"op": "score"}
    assert reply_to(json.dumps(request)) == {key: record[key] for key in ("score", "nat", "pit")}
    assert "must play a lower trump" in reply_to(json.dumps(request | {"format": 2}))["error"]


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_the_notebook_shows_them_to_the_end(line):
    _, slider, caption = show_hand(line).children
    slider.value = slider.max
    assert str(tuple(json.loads(line)["score"])) in caption.value
