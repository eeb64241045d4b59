import re
from typing import get_args

import pytest

from klaverjas.bots.player import decide, explain
from klaverjas.bots.reasons import Theme
from klaverjas.catalogue import LANGUAGES
from klaverjas.engine.knowledge import check_some_deal_fits
from klaverjas.school.lessons import lessons
from klaverjas.tables.notices import default_cast
from tests.languages.test_catalogues import TRANSLATED
from tests.support.fact_checker import false_sentences

CAST = default_cast("West", "North", "East")
STEPS = {step.exercise.id: step for lesson in lessons().values() for step in lesson.steps}


def test_every_theme_of_a_reason_has_its_lesson():
    assert len(lessons()) >= 10
    assert set(get_args(Theme)) <= set(lessons())


@pytest.mark.parametrize("name", STEPS)
def test_the_engine_confirms_the_taught_move_and_has_a_cause_against_each_other(name):
    exercise = STEPS[name].exercise
    view, best = exercise.view, exercise.right[0]
    assert decide(view, deals=1500 if view.game == "klaverjassen" else 200) in exercise.right
    for wrong in set(view.legal) - set(exercise.right):
        why = explain(view, best, wrong)
        assert why.theme, wrong
        assert false_sentences(view, best, why.sentences) == []


@pytest.mark.parametrize("name", STEPS)
def test_a_step_is_played_as_some_deal_could_be(name):
    exercise = STEPS[name].exercise
    opening = exercise.opening(CAST)
    assert [bool(update.view.legal) for update in opening] == [False] * (len(opening) - 1) + [True]
    for move in exercise.right:
        last = exercise.ending(move, CAST)[-1].view
        assert (last.legal, last.course.trick) == ((), ())
        if last.phase == "play":
            check_some_deal_fits(last.course, 0, list(last.dealt))


def test_a_call_shows_on_the_table_while_the_coach_speaks_of_it():
    spades, kraak, swap = (
        exercise.ending(exercise.right[0], CAST)[-1].view
        for exercise in (STEPS[name].exercise for name in ("choosing/2", "kraken/0", "klaberjass/1"))
    )
    assert (spades.course.trump, spades.multiplier, kraak.multiplier) == ("S", 2, 2)
    assert ("JH" in swap.hand, "7H" in swap.hand, swap.stock.face_up) == (True, False, "7H")


def test_the_numbers_that_the_coach_reads_out_are_the_tables():
    for name in ("scoring/0", "scoring/1", "scoring/2", "points/1", "roem/0"):
        step = STEPS[name]
        view = step.exercise.ending(step.exercise.right[0], CAST)[-1].view
        shown = {view.needs.points} if view.needs else set(view.tally.points) - {0}
        for said in step.done.values():
            assert shown <= set(map(int, re.findall(r"\d+", said))), name


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_coach_says_at_most_two_sentences_in_the_tables_own_words(language):
    texts = [said[language] for step in STEPS.values() for said in (step.ask, step.done)]
    assert [text for text in texts if len(re.findall(r"[.?!](?:\s|$)", text)) > 2] == []
    texts += [lesson.title[language] for lesson in lessons().values()]
    foreign = re.compile(rf"\b({TRANSLATED.get(language, 'trump')})\b", re.IGNORECASE)
    assert list(filter(foreign.search, texts)) == []
