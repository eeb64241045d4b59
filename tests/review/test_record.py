from dataclasses import replace

import pytest

from klaverjas.rules.actions import Bid, Deal, Draw, Play
from klaverjas.rules.game import GameSettings, replay
from klaverjas.rules.house import HouseRules
from klaverjas.rules.view import seat_view
from tests.support.reviews import finished_hand, random_actions, stored_game

KLABERJASS = GameSettings(game="klaberjass")
BOOM = GameSettings(rules=HouseRules(length="boom"))
TURNED = GameSettings(rules=HouseRules(length="boom", trump="turned", trumping="rotterdam"))
each_game = pytest.mark.parametrize("settings", [BOOM, TURNED, KLABERJASS], ids=["boom", "turned", "two"])


@each_game
def test_a_hand_is_there_from_its_last_card_and_nothing_later_changes_it(settings):
    actions = random_actions(1, settings, hands=2)
    whole = {number: finished_hand(stored_game(settings, actions), 0, number) for number in (1, 2, 3)}
    assert whole[3] is None
    deals = [seq for seq, action in enumerate(actions) if isinstance(action, Deal)]
    for length in {0, len(actions), *(seq + step for seq in deals for step in (-1, 0, 1, 9))}:
        stored, scored = (
            stored_game(settings, actions[:length]),
            len(replay(settings, actions[:length]).sheet),
        )
        assert finished_hand(stored, 0, scored + 1) is None
        assert finished_hand(stored, 0, scored) == whole.get(scored)


@each_game
def test_the_steps_follow_the_game(settings):
    actions = random_actions(2, settings, hands=2)
    hand = finished_hand(stored_game(settings, actions), 1, 2)
    for step in hand.record.steps:
        game = replay(settings, actions[: step.seq + 1])
        shown = replay(settings, actions[: step.seq]) if isinstance(step.move, Bid) else game
        assert step.held == tuple(seat_view(shown, seat).hand for seat in range(game.seats))
        assert step.move == (None if isinstance(actions[step.seq], Deal) else actions[step.seq])
        if isinstance(step.move, Play):
            assert step.trick[-1].card == step.move.card
            assert (step.taker is not None) == (len(step.trick) == game.seats)
    assert (hand.record.steps[0].move, hand.record.score) == (None, game.sheet[1])
    assert (hand.record.steps[0].turned is None) == (settings is BOOM)
    own = [step.seq for step in hand.record.steps if step.move and step.move.seat == 1]
    assert list(hand.record.own_turns) == own
    assert [turn.view for turn in hand.turns] == [
        seat_view(replay(settings, actions[:seq]), 1) for seq in own
    ]


def test_passes_in_a_deal_that_nobody_played_are_reviewed_with_the_next():
    actions = [Draw("a"), Deal("b")]
    for _ in range(4):
        actions.append(Bid(replay(KLABERJASS, actions).turn, None))
    actions.append(Deal("c"))
    while (game := replay(KLABERJASS, actions)).turn is not None:
        actions.append(seat_view(game, game.turn).legal[0])
    hand = finished_hand(stored_game(KLABERJASS, actions), 0, 1)
    assert [step.seq for step in hand.record.steps if step.move is None] == [1, 6]
    assert [turn.move for turn in hand.turns[:2]] == [Bid(0, None)] * 2


def test_a_stand_ins_moves_are_not_the_persons():
    stored = stored_game(BOOM, random_actions(1, BOOM, hands=1))
    first, second, *_ = finished_hand(stored, 0, 1).record.own_turns
    authors = {first: "bot", second: "fallback"}
    log = tuple(replace(entry, author=authors.get(seq, entry.author)) for seq, entry in enumerate(stored.log))
    turns = finished_hand(replace(stored, log=log), 0, 1).turns
    assert [turn.in_person for turn in turns[:3]] == [False, False, True]
