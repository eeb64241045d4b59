"""Seeded random games, checked at every action."""

import re
from dataclasses import replace

import pytest

from klaverjas.rules.actions import Bid, Deal, Draw, Kraak, NameTrump, Play, Swap
from klaverjas.rules.cards import DECK
from klaverjas.rules.chance import shuffled
from klaverjas.rules.events import events_between
from klaverjas.rules.game import GameSettings, new_game, replay
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.view import seat_view
from tests.support.games import random_game
from tests.support.house import random_rules


@pytest.fixture(scope="module", params=range(30))
def history(request):
    seed = request.param
    settings = GameSettings(game="klaberjass") if seed % 3 == 0 else GameSettings(1500 if seed % 2 else 500)
    if seed % 2 == 0:
        settings = replace(settings, rules=random_rules(seed, length="boom" if seed == 2 else "target"))
    return list(random_game(seed, settings))


@pytest.mark.parametrize("seed", range(30))
def test_a_hand_has_162_points_and_the_deal_moves_clockwise(seed):
    *_, (_, end) = random_game(seed)
    for number, line in enumerate(end.sheet):
        assert sum(line.tally.points) == 162
        assert (
            sum(line.score) == (162 + sum(line.tally.roem) + 100 * (line.pit is not None)) * line.multiplier
        )
        assert line.maker == (end.drawn.winner + number) % 4
    assert max(end.totals) >= 1500 > max(replace(end, sheet=end.sheet[:-1]).totals)


def test_replay_gives_the_same_state(history):
    actions, states = zip(*history, strict=True)
    for length in (1, len(actions) // 2, len(actions)):
        assert replay(states[0].settings, actions[:length]) == states[length - 1]


def test_exactly_the_listed_moves_are_accepted(history):
    for _, game in history[::7]:
        for seat in range(game.seats):
            view = seat_view(game, seat)
            assert bool(view.legal) == (seat == game.turn)
            choices = (
                NameTrump(seat, "H"),
                Kraak(seat, True),
                Bid(seat, "H"),
                Bid(seat, None),
                Swap(seat, True),
            )
            for move in (*choices, *(Play(seat, card) for card in DECK[::3])):
                if move in view.legal:
                    game.after(move)
                    continue
                with pytest.raises(RefusedError) as refusal:
                    game.after(move)
                assert refusal.value.code == view.refusals.get(getattr(move, "card", ""), refusal.value.code)


def test_no_second_draw_and_no_deal_within_a_hand(history):
    for _, game in history:
        for action in [Draw("0")] + [Deal("0")] * (game.phase not in ("draw", "hand-over")):
            with pytest.raises(RefusedError):
                game.after(action)


def test_no_view_or_event_holds_a_card_or_seed_that_its_seat_may_not_know(history):
    before = new_game(history[0][1].settings)
    seed = None
    for action, game in history:
        seed = getattr(action, "seed", seed)
        public = {laid.card for cards in game.drawn.rounds for laid in cards}
        if game.hand:
            course = game.hand.course
            public = {laid.card for laid in course.plays} | {course.spare}
            if game.settings.game == "klaberjass":
                turned, *rest = shuffled(seed)[12:]
                public |= {turned, rest[-1]} if course.trump else {turned}
            if course.phase in ("play", "hand-over") and course.announcements:
                public |= {card for found in course.announcements for each in found for card in each.cards}
        for seat in range(game.seats):
            view = seat_view(game, seat)
            # The sheet names cards of hands that are over.
            told = repr((replace(view, sheet=()), events_between(seat_view(before, seat), view)))
            own = set(game.hand.dealt[seat]) if game.hand else set()
            assert set(re.findall(r"'([789TJQKA][CDHS])'", told)) <= public | own
            assert not re.search("[0-9a-f]{32}", told), action
        before = game


def test_a_view_is_the_same_however_the_hidden_cards_lie(history):
    for _, game in history[1:]:
        dealt = game.hand.dealt
        turned = replace(
            game, hand=replace(game.hand, dealt=(dealt[0], *[DECK[: len(dealt[1])]] * (game.seats - 1)))
        )
        assert seat_view(turned, 0) == seat_view(game, 0)
