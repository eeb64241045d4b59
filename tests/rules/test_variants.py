"""What every game has to get right, whatever it overrides."""

import pytest

from klaverjas.rules.actions import Deal, Draw
from klaverjas.rules.cards import DECK
from klaverjas.rules.chance import shuffled
from klaverjas.rules.game import GameSettings, replay, settings_for
from klaverjas.rules.house import HouseRules
from klaverjas.rules.play.recorded import play_through
from klaverjas.rules.play.scoring import score_hand
from klaverjas.rules.variants import VARIANTS
from tests.support.games import random_game


def test_klaberjass_is_to_500_against_a_master_whatever_is_asked():
    rules = HouseRules(kraken=False, sequences="all")
    asked = 1500, "beginner", rules
    assert settings_for("klaverjassen", *asked) == GameSettings(1500, "beginner", "klaverjassen", rules)
    assert settings_for("klaberjass", *asked) == GameSettings(500, "master", "klaberjass", rules)


@pytest.mark.parametrize("kind", VARIANTS)
def test_a_given_deck_takes_the_place_of_the_shuffle(kind):
    deals = Deal("other", deck=tuple(shuffled("this"))), Deal("this"), Deal("other")
    given, this, other = (replay(GameSettings(game=kind), [Draw("0"), deal]).hand for deal in deals)
    assert given == this != other


@pytest.mark.parametrize("deck", [(), DECK[1:], (*DECK, "AS"), ("AS", *DECK[1:]), ("XX", *DECK[1:])])
def test_a_given_deck_must_be_whole(deck):
    with pytest.raises(ValueError, match="each of the 32 cards once"):
        Deal("seed", deck=deck)


@pytest.mark.parametrize("kind", VARIANTS)
def test_a_hand_rebuilt_from_its_record_scores_the_same(kind):
    games = (game for _, game in random_game(3, GameSettings(game=kind)))
    ended = [game for game in games if game.hand and game.hand.course.is_played_out]
    assert ended
    for game in ended:
        course = game.hand.course
        opening = course.voorhand, course.maker, course.trump, course.rules, course.kraak
        hand = game.variant.ready_to_play(game.hand.dealt, *opening)
        rebuilt = play_through(hand, [laid.card for laid in course.plays])[-1]
        assert score_hand(rebuilt.course).score == game.sheet[-1].score
