"""A season of five people, entered through the forms, against sums that were done apart from the code.

Evening 1: everyone. E, D and C sit out in turn.
    round 1   A C 1600 (1 mars)   B D 1200
    round 2   A B 1500            C E 1301      typed as 1900 and 901 first, and corrected
    round 3   A D 1000            B E 1800 (1 mars)
    B gets a penalty of 100. A gets one of 500, which is undone.
    A 4100; B 4500 - 100 = 4400; C 2901 + 1451 (1450.5) = 4352; D 2200 + 1100 = 3300; E 3101 + 1551 = 4652
Evening 2: E has announced his absence.
    round 1   A B 1400            C D 1400
    round 2   A C 1700            B D 1100 (1 mars)
    round 3   A D 1100            B C 1700
    A 4200; B 4200; C 4800; D 3600. B is above A by his mars.
Evening 3: A stays away without a word, and it is stopped after two rounds.
    round 1   B C 1500            D E 1300
    round 2   B D 1300            C E 1500
    B 2800; C 3000; D 2600; E 2800. B and E have no mars and 1500 at best, so they share a place.
"""

import csv
import io

import pytest

from klaverjas.competitions import rounds
from klaverjas.competitions.draw import DrawnRound
from tests.support.quiet_club import QuietClub
from tests.support.secretary import Secretary


def play(secretary, ours, theirs, points, marsen=(0, 0), bench=""):
    drawn = DrawnRound(
        [tuple(secretary.ids(ours[0], theirs[0], ours[1], theirs[1]))], bench and secretary.ids(*bench)
    )
    competition, evening = secretary.competition, secretary.evening
    with secretary.database.begin() as connection:
        rounds.keep(connection, competition, evening, drawn)
    assert (
        secretary.type_in(secretary.evening.booms[-1], points, (0, 0), marsen, is_sure=True).status_code
        == 303
    )


@pytest.fixture(scope="module")
def season(tmp_path_factory):
    with QuietClub(f"sqlite:///{tmp_path_factory.mktemp('season') / 'club.db'}") as club:
        secretary = Secretary(club.browser(), club.database).found("ABCDE").begin("2026-10-01")
        play(secretary, "AC", "BD", (1600, 1200), (1, 0), bench="E")
        play(secretary, "AB", "CE", (1900, 901), bench="D")
        secretary.type_in(secretary.evening.booms[-1], (1500, 1301), (0, 0), is_sure=True, note="misread")
        play(secretary, "AD", "BE", (1000, 1800), (0, 1), bench="C")
        for name, points in (("B", 100), ("A", 500)):
            secretary.do(f"{secretary.tonight}/rounds/3/penalty", who=secretary.ids(name)[0], points=points)
        secretary.do(f"{secretary.tonight}/rounds/3/undo", minute=secretary.evening.minutes[-1].id)
        evenings = [secretary.tonight]

        secretary.begin("2026-10-08", here="ABCD").mark("announced", "E")
        play(secretary, "AB", "CD", (1400, 1400))
        play(secretary, "AC", "BD", (1700, 1100), (0, 1))
        play(secretary, "AD", "BC", (1100, 1700))
        evenings.append(secretary.tonight)

        secretary.begin("2026-10-15", here="BCDE")
        play(secretary, "BC", "DE", (1500, 1300))
        play(secretary, "BD", "CE", (1300, 1500))
        secretary.do(f"{secretary.tonight}/revise", day="2026-10-15", rounds=2)
        evenings.append(secretary.tonight)

        secretary.begin("2026-10-22", here="ABCD")
        play(secretary, "AB", "CD", (2000, 800))  # not over, so it does not count
        yield secretary, evenings


USUAL = {
    "bench": "mean",
    "absent": "nothing",
    "season": "sum",
    "ties": "marsen",
    "best": 2,
    "least": 1,
    "bench_points": 1600,
}


def standings(secretary, path, **regulations):
    secretary.regulate(**USUAL | regulations)
    rows = csv.DictReader(
        io.StringIO(secretary.http.get(f"{path}/standings.csv").content.decode("utf-8-sig"))
    )
    return ", ".join(f"{row['Place'] or '-'} {row['Name']} {row['Total']}" for row in rows)


@pytest.mark.parametrize(
    ("evening", "regulations", "expected"),
    [
        (0, {}, "1 E 4652, 2 B 4400, 3 C 4352, 4 A 4100, 5 D 3300"),
        (0, {"bench": "fixed"}, "1 E 4701, 2 C 4501, 3 B 4400, 4 A 4100, 5 D 3800"),
        (1, {}, "1 C 4800, 2 B 4200, 3 A 4200, 4 D 3600"),
        (1, {"ties": "shared"}, "1 C 4800, 2 A 4200, 2 B 4200, 4 D 3600"),
        (2, {}, "1 C 3000, 2 B 2800, 2 E 2800, 4 D 2600"),
    ],
)
def test_an_evening(season, evening, regulations, expected):
    secretary, evenings = season
    assert standings(secretary, evenings[evening], **regulations) == expected


@pytest.mark.parametrize(
    ("regulations", "expected"),
    [
        ({}, "1 C 12152, 2 B 11400, 3 D 9500, 4 A 8300, 5 E 7452"),
        ({"absent": "fixed"}, "1 E 12452, 2 C 12152, 3 B 11400, 4 D 9500, 5 A 8300"),
        ({"absent": "lowest"}, "1 C 12152, 2 B 11400, 3 E 11052, 4 D 9500, 5 A 8300"),
        ({"season": "best-sum"}, "1 C 9152, 2 B 8600, 3 A 8300, 4 E 7452, 5 D 6900"),
        (
            {"season": "best-sum", "absent": "fixed", "least": 3},
            "1 C 9152, 2 B 8600, 3 D 6900, - E 9652, - A 8300",
        ),
        ({"season": "best-mean", "best": 3}, "1 A 4150, 2 C 4050.67, 3 B 3800, 4 E 3726, 5 D 3166.67"),
        ({"bench": "fixed", "bench_points": 2399}, "1 C 13100, 2 B 11400, 3 D 10799, 4 E 8300, 5 A 8300"),
    ],
)
def test_the_season(season, regulations, expected):
    """In the last, A and E are level with a mars each, and E's 1800 is the better round."""
    secretary, _ = season
    assert standings(secretary, secretary.home, **regulations) == expected


def test_a_persons_page_explains_each_total_and_the_last_has_the_poedelprijs(season):
    secretary, _ = season
    secretary.regulate(**USUAL | {"season": "best-sum", "absent": "lowest"})
    pages = {
        name: secretary.http.get(f"{secretary.home}/people/{secretary.ids(name)[0]}").text for name in "BDE"
    }
    for told in ("Sat out: the mean", "1551", "Announced absent: the lowest", "3600", "<s>2800</s>", "8252"):
        assert told in pages["E"]
    assert "\N{MINUS SIGN}100" in pages["B"]
    assert [name for name, page in pages.items() if "poedelprijs" in page] == ["D"]
