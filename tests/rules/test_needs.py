"""What the view says that the players still need, held against how hands are scored."""

from dataclasses import replace

import pytest

from klaverjas.rules.actions import Deal
from klaverjas.rules.game import GameSettings
from klaverjas.rules.play.needs import Needs, needs
from klaverjas.rules.play.scoring import Tally
from klaverjas.rules.seats import team_of
from klaverjas.rules.view import public_view, seat_view
from tests.support.games import random_game
from tests.support.house import random_rules


def moments(kind):
    """Each view in the tricks after which no more roem came, with what the players went on to take."""
    for seed in range(12):
        views = []
        for _, game in random_game(seed, GameSettings(500, game=kind, rules=random_rules(seed))):
            if game.phase == "play":
                views += [public_view(game), seat_view(game, len(views) // 2 % game.seats)]
            elif views:
                line = game.sheet[-1]
                players = team_of(line.maker)
                for view in views:
                    if view.tally.roem == line.tally.roem:
                        yield view, line.tally.points[players] - view.tally.points[players], line
                views = []
            else:
                assert public_view(game).needs is None


@pytest.mark.parametrize("kind", ["klaverjassen", "klaberjass"])
def test_the_players_make_it_if_they_take_what_they_need_and_where_that_is_exact_only_then(kind):
    seen = set()
    for view, taken, line in moments(kind):
        if taken >= view.needs.points:
            assert not line.nat
        elif view.needs.exact:
            assert line.nat
        seen.add((view.needs.exact, line.nat))
    assert seen == {(exact, nat) for exact in {True, kind == "klaverjassen"} for nat in (True, False)}


@pytest.mark.parametrize(
    ("tricks", "points", "roem", "needed"),
    [
        ((0, 0), (0, 0), (0, 0), 82),
        ((0, 0), (0, 0), (20, 0), 72),
        ((0, 1), (0, 30), (0, 50), 107),
        ((4, 3), (81, 60), (20, 20), 1),
        ((4, 3), (82, 60), (20, 20), 0),
        ((0, 7), (0, 140), (200, 0), 1),  # or the defenders have a pit
        ((1, 6), (0, 140), (200, 0), 0),
    ],
)
def test_more_than_half_of_all_points_and_roem(tricks, points, roem, needed):
    playing = next(game for _, game in random_game(0) if game.phase == "play")
    course = replace(playing.hand.course, maker=0)
    assert needs(course, Tally(tricks, points, roem)) == Needs(needed, exact=True)


@pytest.mark.parametrize("kind", ["klaverjassen", "klaberjass"])
def test_the_view_says_who_will_deal_next(kind):
    expected = None
    for action, game in random_game(3, GameSettings(500, game=kind)):
        view = public_view(game)
        assert expected == (view.dealer if isinstance(action, Deal) else None)
        expected = view.next_dealer
    assert expected is None
