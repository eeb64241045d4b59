from dataclasses import asdict

import httpx
import pytest

from klaverjas.school.lessons import lessons
from klaverjas.school.puzzles import puzzles
from tests.support.server import klaverjas


@pytest.fixture
def pupil(server):
    with httpx.Client(base_url=f"{server.origin}/_room/school/") as http:
        http.get(f"{server.origin}/learn")
        yield http


def done(pupil):
    return [each["name"] for each in pupil.get(str(pupil.base_url)[:-1]).json()["lessons"] if each["is_done"]]


def finish(pupil, name):
    for number, step in enumerate(lessons()[name].steps):
        assert name not in done(pupil)
        assert pupil.post(f"lessons/{name}/{number}", json={"move": asdict(step.exercise.right[0])}).json()[
            "is_right"
        ]


def test_a_wrong_card_gets_its_reason_and_leaves_the_table_as_it_is(pupil):
    answer = pupil.post("lessons/roem/1", json={"move": {"type": "play", "seat": 0, "card": "7C"}}).json()
    assert (answer["is_right"], answer["updates"]) == (False, [])
    assert answer["why"]["sentences"] == [{"code": "gives-roem", "params": {"instead": "7C", "roem": 20}}]
    assert (
        pupil.post("lessons/roem/1", json={"move": {"type": "play", "seat": 0, "card": "7H"}}).status_code
        == 422
    )
    assert (
        pupil.post("lessons/roem/9", json={"move": {"type": "play", "seat": 0, "card": "7C"}}).status_code
        == 404
    )


def test_only_a_step_about_counting_shows_what_is_known(pupil):
    assert pupil.get("lessons/counting").json()[0]["known"]["voids"][0]["suit"] == "C"
    assert pupil.get("lessons/tricks").json()[0]["known"] is None


def test_progress_stays_with_the_player_through_a_login_and_is_exported(pupil, server):
    finish(pupil, "tricks")
    login = klaverjas("vip", "add", "Pupil", env=server.env).stdout.split()[-1]
    pupil.post(f"{server.origin}/api/vip/login", json={"login": login}).raise_for_status()
    assert done(pupil) == ["tricks"]
    assert '"tricks"' in klaverjas("person", "export", "Pupil", env=server.env).stdout


def test_a_puzzle_keeps_its_answer_back_and_only_the_first_try_counts(pupil):
    first = pupil.get("puzzle").json()
    assert (first, first["solved"]) == (pupil.get("puzzle").json(), 0)
    exercise = puzzles()[first["id"]].exercise
    assert "best" not in first
    wrong = next(move for move in exercise.view.legal if move not in exercise.right)
    assert pupil.post(f"puzzles/{first['id']}", json={"move": asdict(wrong)}).json()["why"]["theme"]
    again = pupil.post(f"puzzles/{first['id']}", json={"move": asdict(exercise.right[0]), "is_first": False})
    second = pupil.get("puzzle").json()
    assert (again.json()["is_right"], second["solved"]) == (True, 0)
    pupil.post(f"puzzles/{second['id']}", json={"move": asdict(puzzles()[second["id"]].exercise.right[0])})
    assert pupil.get("puzzle").json()["solved"] == 1
