import pytest
from pydantic import ValidationError

from klaverjas.rules.game import GameSettings
from klaverjas.rules.house import HouseRules
from klaverjas.scoresheet import Sheet, SheetChange, SheetError, WrittenHand, changed, scored, totals
from tests.support.games import random_game
from tests.support.house import random_rules

RULES = HouseRules(length="boom")


def hand(**values):
    return WrittenHand(
        **{"players": 0, "points": 100, "roem": (0, 0), "pit": None, "kraak": 0, "spades": False} | values
    )


def write(sheet, number, written, replacing=None, rules=RULES):
    change = {"type": "hand", "number": number, "hand": written, "replacing": replacing}
    return changed(sheet, SheetChange(change=change), rules)


def confirm(sheet, side, seen=None):
    change = {"type": "confirm", "side": side, "totals": seen or totals(sheet, RULES)}
    return changed(sheet, SheetChange(change=change), RULES)


@pytest.mark.parametrize(
    ("written", "nat", "points", "roem"),
    [
        (hand(points=82), False, (82, 80), (0, 0)),
        (hand(points=81), True, (0, 162), (0, 0)),
        (hand(points=70, roem=(50, 20)), False, (120, 112), (50, 20)),
        (hand(players=1, points=70, roem=(50, 20)), True, (232, 0), (70, 0)),
        (hand(points=81, roem=(20, 20), kraak=1, spades=True), True, (0, 808), (0, 160)),
        (hand(points=162), False, (162, 0), (0, 0)),
        (hand(points=162, roem=(50, 20), pit=0), False, (332, 0), (170, 0)),
        (hand(points=0, roem=(200, 0), pit=1), True, (0, 462), (0, 300)),
    ],
)
def test_a_hand_is_worked_out(written, nat, points, roem):
    line = scored(written, RULES)
    assert (line.nat, line.points, line.roem) == (nat, points, roem)


@pytest.mark.parametrize("seed", range(4))
def test_a_boom_that_is_written_down_scores_as_it_was_played(seed):
    rules = random_rules(seed, length="boom")
    *_, (_, game) = random_game(seed, GameSettings(target=1500, rules=rules))
    sheet = Sheet()
    for number, line in enumerate(game.sheet, 1):
        written = hand(
            players=line.maker % 2,
            points=line.tally.points[0],
            roem=line.tally.roem,
            pit=line.pit,
            kraak=line.kraak,
            spades=line.trump == "S" and rules.schoppen_dubbel,
        )
        sheet = write(sheet, number, written, rules=rules)
    sums = totals(sheet, rules)
    assert sums.points == game.totals
    assert sum(sums.points) - sum(sums.roem) == sum(162 * line.multiplier for line in game.sheet)
    assert sums.marsen == tuple(sum(line.pit == side for line in game.sheet) for side in (0, 1))
    assert Sheet.model_validate_json(sheet.model_dump_json()) == sheet


def test_a_phone_overwrites_only_what_it_has_seen():
    sheet = write(write(Sheet(), 1, hand()), 2, hand(points=90))
    assert write(sheet, 1, hand()) == sheet
    with pytest.raises(SheetError, match="hand 1 has been changed"):
        write(sheet, 1, hand(points=120))
    assert write(sheet, 1, None, replacing=hand()).hands[:2] == (None, hand(points=90))


def test_both_sides_confirm_the_totals_that_they_saw():
    sheet = Sheet(hands=(hand(),) * 16)
    half = confirm(sheet, 1)
    assert (half.confirmed, half.is_confirmed) == ((False, True), False)
    assert confirm(half, 1) == write(half, 3, hand()) == half
    assert confirm(half, 0).is_confirmed

    corrected = write(half, 3, hand(points=90), replacing=hand())
    assert corrected.confirmed == (False, False)
    with pytest.raises(SheetError, match="totals have changed"):
        confirm(corrected, 0, totals(sheet, RULES))
    with pytest.raises(SheetError, match="hand 3 is not filled in"):
        confirm(write(sheet, 3, None, replacing=hand()), 0)


@pytest.mark.parametrize("doubled", [{"kraak": 1}, {"spades": True}])
def test_a_doubling_needs_its_house_rule(doubled):
    with pytest.raises(SheetError, match="house rules have no"):
        write(Sheet(), 1, hand(**doubled), rules=HouseRules(kraken=False, schoppen_dubbel=False))


@pytest.mark.parametrize(
    "bad",
    [{"points": 163}, {"players": 2}, {"roem": (25, 0)}, {"roem": (0, 10**9)}, {"pit": 0}, {"kraak": 4}],
)
def test_an_impossible_hand_is_refused(bad):
    with pytest.raises(ValidationError):
        hand(**bad)
