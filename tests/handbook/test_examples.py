"""The captions say what each example shows. These hold the rules' answers to what they say."""

import pytest

from klaverjas.handbook.examples import examples, work_out


def facts(name):
    return examples()[name].facts


@pytest.mark.parametrize(
    ("name", "legal"),
    [
        ("follow-suit", "TC 8C"),
        ("beat-trump-lead", "AH"),
        ("must-trump", "JH 8H"),
        ("must-overtrump", "9H"),
        ("no-undertrump", "KC 7C 8D"),
    ],
)
def test_each_rules_example_shows_that_rule_at_work(name, legal):
    assert set(facts(name)["legal"]) == set(legal.split())
    assert name in facts(name)["refused"]


@pytest.mark.parametrize(("name", "winner"), [("partner-winning", 2), ("only-trumps", 3)])
def test_a_free_choice_refuses_nothing(name, winner):
    assert (facts(name)["refused"], facts(name)["winner"]) == ({}, winner)


def test_tricks():
    assert facts("plain-trick")["trick"].winner == facts("trumped-trick")["trick"].winner == 0
    assert [found.kind for found in facts("roem-trick")["trick"].roem] == ["run", "stuk"]


def test_the_cards_add_up_to_152():
    assert (
        sum(facts("trump-order")["worth"].values()) + 3 * sum(facts("plain-order")["worth"].values()) == 152
    )


def test_announcements():
    assert facts("announcing")["scoring"] == {0: 20, 2: 20}
    assert facts("klaberjass-sequences")["scoring"] == {0: 50}


@pytest.mark.parametrize(
    ("name", "nat", "pit", "score"),
    [
        ("made", False, None, (158, 64)),
        ("nat", True, None, (0, 162 + 20)),
        ("pit", False, 0, (162 + 100 + 120, 0)),
        ("kraak", True, None, ((162 + 20) * 4, 0)),
        ("klaberjass-made", False, None, (140, 53)),
        ("klaberjass-bete", True, None, (0, 132)),
    ],
)
def test_scores(name, nat, pit, score):
    hand = facts(name)["hand"]
    assert (hand.nat, hand.pit, hand.score) == (nat, pit, score)


@pytest.mark.parametrize(
    ("situation", "cause"),
    [
        ({"kind": "turn", "trick": "AS", "hand": "7S 7H", "advice": "7H"}, "must be followed"),
        ({"kind": "turn", "trick": "AS", "hand": "AS 7H"}, "AS is no card, or is there twice"),
        ({"kind": "score", "voorhand": 0, "tricks": ["AS 7C 8S 9S", "KS QS JS TS"]}, "must be followed"),
        ({"kind": "score", "voorhand": 0, "tricks": ["AS 7S 8S 9S"]}, "too few cards"),
    ],
)
def test_an_impossible_example_is_refused_by_name(situation, cause):
    with pytest.raises(ValueError, match=f"example mistake: .*{cause}"):
        work_out("mistake", trump="H", **situation)
