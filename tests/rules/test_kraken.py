import pytest

from klaverjas.rules.actions import Kraak, NameTrump, Play
from klaverjas.rules.play.course import Course
from klaverjas.rules.refusals import RefusedError


def after(calls, voorhand=1, trump="H"):
    course = Course(voorhand, voorhand).after(NameTrump(voorhand, trump))
    asked = []
    for call in calls:
        asked.append(course.turn)
        course = course.after(Kraak(course.turn, call == "y"))
    return course, asked


@pytest.mark.parametrize(
    ("calls", "asked", "multiplier"),
    [
        ("nn", [2, 0], 1),
        ("ynn", [2, 1, 3], 2),
        ("nynn", [2, 0, 1, 3], 2),
        ("yynn", [2, 1, 2, 0], 4),
        ("nynyny", [2, 0, 1, 3, 2, 0], 8),
        ("yyy", [2, 1, 2], 8),
    ],
)
def test_who_is_asked_until_kraken_is_over(calls, asked, multiplier):
    course, seats = after(calls)
    assert (seats, course.phase, course.turn, course.multiplier) == (asked, "play", 1, multiplier)
    assert after(calls, trump="S")[0].multiplier == 2 * multiplier


@pytest.mark.parametrize(
    ("calls", "move", "code"),
    [
        ("", Kraak(1, True), "own-team"),
        ("", Kraak(3, True), "own-team"),
        ("", Kraak(0, True), "not-your-turn"),
        ("y", Kraak(0, True), "own-team"),  # both defenders at the same moment
        ("y", Kraak(2, True), "own-team"),
        ("yyy", Kraak(1, True), "wrong-phase"),
        ("", Play(1, "AH"), "wrong-phase"),
        ("", NameTrump(1, "C"), "wrong-phase"),
    ],
)
def test_refusals(calls, move, code):
    with pytest.raises(RefusedError) as refusal:
        after(calls)[0].after(move)
    assert refusal.value.code == code


def test_only_voorhand_names_trump():
    with pytest.raises(RefusedError, match="another seat's turn"):
        Course(1, 1).after(NameTrump(2, "H"))
