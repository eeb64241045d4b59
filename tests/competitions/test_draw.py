import csv
import io
import random
from collections import Counter
from itertools import combinations

import pytest
from typer.testing import CliRunner

from klaverjas.cli.main import app
from klaverjas.competitions.draw import draw
from tests.support.secretary import members


def singles(count):
    return [(str(number),) for number in range(count)]


def repeats(rounds, pairs_of):
    met = Counter(frozenset(pair) for each in rounds for four in each.tables for pair in pairs_of(four))
    return sum(times - 1 for times in met.values())


def partners(four):
    return four[::2], four[1::2]


def everyone(four):
    return combinations(four, 2)


@pytest.mark.parametrize(("people", "rounds"), [(16, 5), (17, 4), (20, 4), (26, 3), (31, 4), (200, 5)])
def test_nobody_meets_twice_where_that_is_possible(people, rounds):
    drawn = draw(singles(people), rounds, random.Random(1))
    assert repeats(drawn, everyone) == 0
    for each in drawn:
        assert sorted(sum(each.tables, tuple(each.bench)), key=int) == [name for (name,) in singles(people)]
        assert len(each.bench) == people % 4


@pytest.mark.parametrize(("people", "rounds"), [(4, 3), (5, 5), (8, 7)])
def test_a_small_club_has_no_partner_twice_even_when_all_are_used_up(people, rounds):
    assert repeats(draw(singles(people), rounds, random.Random(1)), partners) == 0


def test_eight_people_meet_again_no_more_than_they_must():
    """A table of round two has four from two earlier tables, so at least two pairs who have met."""
    assert repeats(draw(singles(8), 2, random.Random(1)), everyone) == 4


def test_earlier_rounds_and_pins_are_kept_to():
    first = draw(singles(24), 1, random.Random(1))
    later = draw(singles(24), 2, random.Random(2), first[0].tables, pins={"5": 2, "6": 40})
    assert repeats(first + later, everyone) == 0
    assert [("5" in each.tables[1], "6" in each.tables[-1]) for each in later] == [(True, True)] * 2


def test_fixed_pairs_stay_together_and_meet_other_pairs():
    pairs = [(f"{number}a", f"{number}b") for number in range(5)]
    drawn = draw(pairs, 5, random.Random(1))
    assert {pair for each in drawn for four in each.tables for pair in partners(four)} == set(pairs)
    assert repeats(drawn, lambda four: [(four[0][0], four[1][0])]) == 0
    assert [tuple(each.bench) for each in drawn] == pairs


def command(*arguments, names):
    given = "Ledenlijst 2026\n\nVoornaam;Achternaam\n" + "".join(
        name.replace(" ", ";", 1) + "\n" for name in names
    )
    return CliRunner().invoke(app, ["draw", "-", *arguments], given, {"KLAVERJAS_DATABASE_URL": "nowhere"})


def test_the_command_draws_from_a_members_list_without_a_database():
    names, arguments = members(26), ("--rounds", "3", "--seed", "7", "--pin", "anna DE VRIES=4")
    result = command(*arguments, names=names)
    rows = list(csv.DictReader(io.StringIO(result.stdout_bytes.decode("utf-8-sig"))))
    assert list(rows[0]) == ["round", "table", "seat", "name"]
    assert Counter(row["name"] for row in rows) == dict.fromkeys(names, 3)
    assert Counter((row["table"], row["seat"]) for row in rows if row["table"]) == {
        (str(table), str(seat)): 3 for table in range(1, 7) for seat in range(1, 5)
    }
    assert len({row["name"] for row in rows if not row["table"]}) == 6
    assert {row["table"] for row in rows if row["name"] == "Anna de Vries"} <= {"4", ""}
    assert command(*arguments, names=names).stdout == result.stdout
    assert command(*arguments, "--seed", "8", names=names).stdout != result.stdout


@pytest.mark.parametrize(
    ("arguments", "people", "status", "told"),
    [
        ((), 3, 2, "at least four"),
        (("--pairs",), 9, 2, "even number"),
        (("--pin", "Nobody=1"), 8, 2, "a name from the list"),
        (("--pin", "Anna de Vries=3"), 8, 2, "from 1 to 2"),
        (("--rounds", "4"), 4, 0, "together again 2 times"),
    ],
)
def test_the_command_says_what_it_cannot_do(arguments, people, status, told):
    result = command(*arguments, names=members(people))
    assert (result.exit_code, told in result.stderr) == (status, True)
