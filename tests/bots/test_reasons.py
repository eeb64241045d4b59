import random
from collections import Counter
from dataclasses import replace

import pytest

from klaverjas.bots.player import decide, explain
from klaverjas.bots.reasons import because
from klaverjas.catalogue import LANGUAGES, texts_in
from klaverjas.engine.wording import in_words
from klaverjas.rules.actions import Bid, Kraak, NameTrump, Play
from klaverjas.rules.counting import Void, count_of
from klaverjas.rules.house import CLUB_RULES, HouseRules
from klaverjas.rules.play.course import Course
from klaverjas.rules.variants import VARIANTS
from klaverjas.rules.view import hand_view
from tests.support.fact_checker import CLAIMS, false_sentences
from tests.support.situations import seat_sees, view_of

TABLES = {
    "the club's rules": ("klaverjassen", CLUB_RULES, 6000),
    "signals and a free trump": (
        "klaverjassen",
        HouseRules(signals=True, trump="free", low_fours=True),
        1500,
    ),
    "Rotterdams": ("klaverjassen", HouseRules("rotterdam", trump="turned", roem_in_hand=False), 1500),
    "Klaberjass": ("klaberjass", CLUB_RULES, 1000),
}


def decisions(game, rules, rng):
    """Any legal move may be asked about, so poor ones too. Some hands are played sensibly."""
    while True:
        hand = VARIANTS[game].hand_type.dealt_from(str(rng.random()), rng.randrange(2), rules)
        is_sensible = game == "klaverjassen" and rng.random() < 0.3
        while hand.course.turn is not None:
            view = replace(view_of(hand), target=500, totals=(rng.randrange(500), rng.randrange(500)))
            move = decide(view, level="beginner", deals=1) if is_sensible else rng.choice(view.legal)
            if len(view.legal) > 1:
                yield view, move
            hand = hand.after(move)


@pytest.mark.parametrize("table", TABLES)
def test_every_fact_in_a_reason_is_true_from_that_seat(table):
    game, rules, count = TABLES[table]
    codes, false = Counter(), []
    for _, (view, move) in zip(range(count), decisions(game, rules, random.Random(table)), strict=False):
        why = explain(view, move, deals=8 if game == "klaverjassen" else 3)
        codes.update(sentence.code for sentence in why.sentences)
        false += [(each, move, view.hand, view.course) for each in false_sentences(view, move, why.sentences)]
        assert "{" not in in_words(why, view, LANGUAGES[codes.total() % len(LANGUAGES)])
    assert false[:2] == [], Counter(each[0].code for each in false)
    assert len(codes) > 40


def test_the_checker_knows_every_sentence_and_can_fail():
    assert {key[7:].removesuffix("_one") for key in texts_in("en") if key.startswith("reason.")} == set(
        CLAIMS
    )
    view = seat_sees("QC 7C 7H 8H 7D 8D 7S 8S", "KC AC 9C")
    lies = [because("makes-roem", card="QC", roem=50), because("lost"), because("trumps-out", count=5)]
    assert false_sentences(view, Play(3, "QC"), [because("maat-has-it"), *lies]) == lies


@pytest.mark.parametrize(
    ("dealt", "plays", "card", "words"),
    [
        (
            "QC 7C 7H 8H 7D 8D 7S 8S",
            "KC AC 9C",
            "QC",
            "The queen of clubs makes 20 roem with the cards on the table.",
        ),
        ("QC 7C 7H 8H 7D 8D 7S 8S", "AC KC JC", "7C", "the queen of clubs would hand the other side 50 roem"),
        (
            "TC 7C JC 7H 7D JD 8S QS",
            "KC AC 8C",
            "TC",
            "Your maat has this slag for certain. Add the ten of clubs",
        ),
        ("JH 7H 9D 8D QD 7S 8S JS", "KC 9C AC", "7H", "You must ruff, and the seven of hearts will do"),
        (
            "JH 9H AH 7H AC TC 7D 8S",
            "",
            "JH",
            "4 troef cards are still out. Nobody can beat the jack of hearts",
        ),
        (
            "7C 8C 7H 9H 7D 8D 7S 8S",
            "AC KC JC",
            "7C",
            "are equally strong: no card between them is still in play",
        ),
        ("JH KH TS QS AC AD TD QD", "7H", "KH", "You must go over the seven of hearts"),
        ("TS 7S AC 8C KD 9D 7D KS", "AH 7H", "9D", "not sure of this slag, so no smeren yet"),
        ("AS KS 8S 7S 7C 8C 7D KH", "", "KH", "Lead troef."),
    ],
)
def test_it_says_what_a_player_would(dealt, plays, card, words):
    view = seat_sees(dealt, plays)
    assert words in in_words(explain(view, Play(view.seat, card)), view, "en")


@pytest.mark.parametrize(
    ("dealt", "plays", "card", "words"),
    [
        ("QS JS 7S KC 9C 7D 8D 7H", "", "KC", "cheap"),
        ("AS TS 9S 7S TC JC 7H 8D", "", "AS", "ruff the ten"),
        ("TS 9C 8C 7C 8D 7D 7H 8H", "", "TS", "able to ruff that suit"),
        ("7C 8C AS TS AD TD 7H 8H", "AC", "7C", "keep the higher"),
    ],
)
def test_it_does_not_say_what_no_player_would(dealt, plays, card, words):
    view = seat_sees(dealt, plays)
    assert words not in in_words(explain(view, Play(view.seat, card)), view, "en")


def test_a_known_void_is_given_with_how_it_is_known():
    view = seat_sees("JC AC 9D KD AS QS 9H QH", "JC 7H 7C 8C  7D 8D JD KD")
    assert count_of(view).voids == (Void(1, "C", "showed-out"),)
    words = in_words(explain(view, Play(0, "AS"), Play(0, "AC")), view, "en")
    assert "The player on your left could not follow clubs earlier, and may ruff the ace of clubs." in words


def test_a_seat_that_had_to_ruff_and_did_not_has_no_trumps():
    view = seat_sees("AC 7C 9D KD AS QS 9H QH", "AC 7D 8D 8C")
    assert [(void.seat, void.suit) for void in count_of(view).voids] == [(1, "C"), (1, "H"), (2, "C")]


@pytest.mark.parametrize(
    ("dealt", "move", "instead", "verdict"),
    [
        ("JH 9H AH TH AC TC AD 7S", Bid(0, "H"), Bid(0, None), "play-far"),
        ("7H 8C 9C QD 8D 7S 9S KS", Bid(0, None), Bid(0, "H"), "pass-far"),
        ("JH 9H 7H JD 9D 7D AC 8C", Bid(0, "H"), Bid(0, "D"), "suit-close"),
    ],
)
def test_a_bids_reason_is_as_strong_as_its_gain(dealt, move, instead, verdict):
    view = hand_view(Course(0, 0, rules=HouseRules(trump="free")), 0, tuple(dealt.split()))
    assert explain(view, move, instead).sentences[-1].code == verdict


def test_a_kraak_is_explained_by_the_hand():
    course = Course(0, 0).after(NameTrump(0, "H"))
    view = hand_view(course, 1, ("JH", "9H", "AH", "7H", "AC", "AD", "7S", "8S"))
    why = explain(view, Kraak(1, raises=True))
    assert [each.code for each in why.sentences] == ["holds-both", "side-aces", "kraak-sure"]
    assert why.figures.gain > 50


def test_a_suit_is_compared_with_the_one_that_a_player_would_name_next():
    view = hand_view(Course(0, 0), 0, ("8S", "KH", "AC", "TC", "KD", "JD", "9D", "7D"))
    assert explain(view, NameTrump(0, "D")).sentences[-1].params == {"suit": "D", "other": "C"}


def test_a_low_trump_lead_names_the_card_that_it_drives_out():
    view = seat_sees("AH KH 8H 7H AC 7C 8D 7S")
    assert "while the jack of hearts is out" in in_words(explain(view, Play(0, "7H")), view, "en")


def test_roem_in_an_own_trick_counts_against_a_side_that_goes_nat():
    view = seat_sees("7H QC 7C 7D 8D 7S 8S 9S", "7H JH 8H KH  9H TH AH 7D  AD 9D TD 8D  8C AC KC")
    why = explain(view, Play(0, "7C"), Play(0, "QC"))
    assert [each.code for each in why.sentences] == ["roem-lost-in-nat", "would-make-roem"]


def test_two_cards_have_the_same_figures_however_they_are_asked_about():
    view = seat_sees("TC 7C JC 7H 7D JD 8S QS", "KC AC 8C")
    figures = explain(view, Play(3, "TC")).figures
    assert figures.move == Play(3, "TC")
    assert explain(view, figures.move, figures.instead).figures == figures
