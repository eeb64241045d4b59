import json
from datetime import UTC, datetime

import pytest

from klaverjas.engine.lines import reply_to
from klaverjas.notebook import show_hand
from klaverjas.results.report import Fortunes, fortunes
from klaverjas.rules.game import GameSettings
from klaverjas.rules.house import HouseRules
from klaverjas.store.connecting.database import open_database
from tests.support.people import add_guest, play, random_log
from tests.support.server import environment, klaverjas

HOUSE = HouseRules(under_partner=True, trump="turned", schoppen_dubbel=False, roem_in_hand=False)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A database with a finished game of each kind and one under house rules, and their number of hands."""
    url, now, hands = f"sqlite:///{tmp_path_factory.mktemp('club') / 'club.db'}", datetime.now(UTC), 0
    database = open_database(url)
    for settings in (GameSettings(level="club"), GameSettings(game="klaberjass"), GameSettings(rules=HOUSE)):
        hands += len(
            play(database, add_guest(database), settings, now, log=random_log(settings, 5)).game.sheet
        )
    return environment(url), hands


@pytest.fixture(scope="module")
def exported(played):
    return klaverjas("hands", "export", env=played[0]).stdout.splitlines()


def test_each_exported_line_is_a_score_request_with_its_own_answer(played, exported, tmp_path):
    assert len(exported) == played[1]
    assert HOUSE.departures() in [json.loads(line).get("rules") for line in exported]
    for record in map(json.loads, exported):
        assert reply_to(json.dumps(record | {"op": "score"})).items() <= record.items()
    klaverjas("hands", "export", str(tmp_path / "hands.jsonl"), env=played[0])
    assert (tmp_path / "hands.jsonl").read_text().splitlines() == exported
    refused = klaverjas("hands", "export", str(tmp_path / "nowhere" / "hands.jsonl"), env=played[0])
    assert (refused.returncode, "No such file" in refused.stderr) == (2, True)


def test_the_report_counts_by_kind_of_player(played):
    record = {
        "game": "klaverjassen",
        "players": ["person", "club", "master", "club"],
        "maker": 1,
        "nat": True,
    }
    record |= {
        "raises": [[2, False], [0, True], [1, True]],
        "pit": 0,
        "score": [1048, 0],
        "fallbacks": [0, 1, 0, 2],
    }
    counted = fortunes([record])
    assert counted["klaverjassen", "person"] == Fortunes(1, 1048, pits=1, raised=1, raised_and_won=1)
    assert counted["klaverjassen", "club"] == Fortunes(
        2, -2096, made_trump=1, went_nat=1, raised=1, fallbacks=3
    )
    shown = klaverjas("hands", "report", env=played[0]).stdout
    assert all(word in shown for word in ("klaberjass", "under house rules", "person", "club", "master"))


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize(("game", "cards", "last_trick"), [("klaverjassen", 32, 4), ("klaberjass", 18, 2)])
def test_the_notebooks_slider_goes_through_the_play(exported, game, cards, last_trick):
    line = next(line for line in exported if json.loads(line)["game"] == game)
    table, slider, caption = show_hand(line).children
    meshes = [
        child for child in table.scene.children if getattr(getattr(child, "material", None), "map", None)
    ]
    assert sum(mesh.visible for mesh in meshes) == slider.max == cards
    slider.value = cards
    assert sum(mesh.visible for mesh in meshes) == last_trick
    assert str(tuple(json.loads(line)["score"])) in caption.value
    with pytest.raises(ValueError, match="plays"):
        show_hand(json.loads(line) | {"plays": []})
