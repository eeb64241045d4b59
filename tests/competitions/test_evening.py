"""An evening through its forms."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import combinations

import pytest

from klaverjas.competitions import standings
from tests.support.quiet_club import on_sqlite_only
from tests.support.secretary import members, write_sheet

NAMES = members(26)


def points_of(evening, boom):
    placed = evening.placed_in(boom.round)
    return [placed[each].points for each in boom.four]


@on_sqlite_only
def test_rounds_follow_who_is_there_and_the_rota_lasts_the_season(secretary):
    secretary.found(NAMES).begin("2026-12-17", here=NAMES[:-1])
    secretary.draw(1)
    secretary.mark("here", NAMES[-1])
    secretary.draw(2)
    secretary.mark("", NAMES[0])
    secretary.draw(3)
    evening, (first, last) = secretary.evening, secretary.ids(NAMES[0], NAMES[-1])
    assert [(first in placed, last in placed) for placed in map(evening.placed_in, (1, 2, 3))] == [
        (True, False),
        (True, True),
        (False, True),
    ]
    assert (
        max(Counter(frozenset(it) for boom in evening.booms for it in combinations(boom.four, 2)).values())
        == 1
    )
    benched = [each for round_ in (1, 2, 3) for each in evening.bench_of(round_)]
    for day in (18, 19, 20, 21):
        secretary.begin(f"2026-12-{day}")
        for round_ in (1, 2, 3):
            secretary.draw(round_)
            benched += secretary.evening.bench_of(round_)
    assert (len(benched), len(set(benched[:26]))) == (28, 26)


@on_sqlite_only
def test_a_pin_a_swap_and_a_table_for_latecomers(secretary):
    secretary.found(NAMES[:20]).begin(here=NAMES[:16])
    pinned = secretary.ids(NAMES[0])[0]
    secretary.do(f"{secretary.home}/people/{pinned}/edit", name=NAMES[0], table=3)
    booms, rounds = secretary.draw(1), f"{secretary.tonight}/rounds/1"
    assert pinned in booms[2].four
    assert secretary.draw(1) == booms, "a second press draws nothing"
    assert secretary.send(f"{rounds}/swap", one=booms[0].four[0], other=pinned).status_code == 409
    assert secretary.send(f"{secretary.tonight}/rounds/2/draw").status_code == 409
    secretary.do(f"{rounds}/swap", one=booms[0].four[0], other=booms[1].four[3])
    assert secretary.evening.booms[0].four == (booms[1].four[3], *booms[0].four[1:])
    secretary.mark("here", *NAMES[16:20])
    secretary.do(f"{rounds}/table")
    assert set(secretary.evening.boom(1, 5).four) == set(secretary.ids(*NAMES[16:20]))
    secretary.type_in(booms[0])
    assert "Table 1 has begun" in secretary.send(f"{rounds}/swap", one=booms[0].four[1], other=pinned).text
    assert "has begun" in secretary.send(f"{rounds}/take-back").text
    secretary.draw(2)
    secretary.do(f"{secretary.tonight}/rounds/2/take-back")
    assert (secretary.evening.drawn, secretary.evening.placed_in(2)) == (1, {})


@on_sqlite_only
def test_fixed_pairs_stay_and_those_without_their_own_pair_up_for_the_evening(secretary):
    secretary.found(NAMES[:9], partners="fixed")
    ids = secretary.ids(*NAMES[:9])
    for number in (0, 2, 4):
        secretary.do(
            f"{secretary.home}/people/{ids[number]}/edit", name=NAMES[number], partner=ids[number + 1]
        )
    secretary.begin(here=NAMES[:5] + NAMES[6:9])
    pairs = [
        {frozenset(boom.four[side::2]) for boom in secretary.draw(each) for side in (0, 1)} for each in (1, 2)
    ]
    assert pairs[0] == pairs[1] > {frozenset(ids[:2]), frozenset(ids[2:4])}
    secretary.do(f"{secretary.tonight}/rounds/1/penalty", who=" ".join(ids[:2]), points=100)
    assert " & ".join(sorted(NAMES[:2])) in secretary.http.get(f"{secretary.tonight}/standings.csv").text


@on_sqlite_only
def test_a_sum_that_is_off_is_asked_about_and_figures_may_be_typed_as_people_do(secretary):
    boom = secretary.found(NAMES[:4]).begin().draw(1)[0]
    for typed, status, told in [
        (
            {"points": (1510, 1292)},
            409,
            "2602 points together, and that must be 2592 (16 \N{MULTIPLICATION SIGN} 162): 10 too many",
        ),
        ({"points": (1500, 1290)}, 409, "2 too few"),
        ({"roem": ("", "")}, 409, "Have you filled in the roem?"),
        ({"points": (1380, 1212)}, 409, "points without roem"),
        ({"points": ("15oo", 1292)}, 422, "15oo"),
        ({"points": ("", 1292)}, 422, "not filled in"),
        ({"roem": (1600, 0)}, 422, "from 0 to 1500"),
        ({"marsen": (17, 0)}, 422, "from 0 to 16"),
    ]:
        answer = secretary.type_in(boom, **typed)
        assert (answer.status_code, told in answer.text) == (status, True), typed
    assert secretary.evening.minutes == ()
    for typed in (
        {"points": ("1.500", " 1 292 "), "marsen": ("", "")},
        {"points": (1600, 1292), "marsen": (1, 0)},
        {"points": (1600, 1292), "roem": (220, 80), "marsen": (1, 0)},
        {"points": (1510, 1292), "is_sure": True},
    ):
        assert secretary.type_in(secretary.evening.booms[0], **typed).status_code == 303
    assert [minute.totals.points[0] for minute in secretary.evening.minutes] == [1500, 1600, 1600, 1510]
    assert points_of(secretary.evening, boom) == [1510, 1292, 1510, 1292]
    assert "Does not add up (+10)" in secretary.http.get(f"{secretary.tonight}?step=1").text


@on_sqlite_only
def test_corrections_are_undone_from_the_last_back(secretary):
    boom = secretary.found(NAMES[:4]).begin().draw(1)[0]
    secretary.type_in(boom, once="first page")
    secretary.type_in(secretary.evening.booms[0], (1400, 1392), note="misread")
    first, second = secretary.evening.minutes
    undo = f"{secretary.tonight}/rounds/1/undo"
    assert "corrected since" in secretary.send(undo, minute=first.id).text
    for minute, left in ((second, 1500), (second, 1500), (first, None)):
        secretary.do(undo, minute=minute.id)
        assert points_of(secretary.evening, boom)[0] == left
    assert secretary.evening.minutes[1].note == "misread"
    secretary.type_in(boom, once="first page")
    assert secretary.evening.booms[0].result is None, "a late copy of a form counts again"


def test_people_who_enter_at_once_lose_nothing(secretary):
    booms = secretary.found(NAMES).begin().draw(1)
    penalty = {"who": booms[5].four[0], "points": 50, "once": "the same page"}
    jobs = [lambda boom=boom: secretary.type_in(boom) for boom in booms[2:]]
    jobs += [lambda: write_sheet(secretary.http, booms[1])]
    jobs += [lambda: secretary.send(f"{secretary.tonight}/rounds/1/penalty", **penalty)] * 2
    jobs += [lambda own=own: secretary.type_in(booms[0], (own, 2792 - own)) for own in (1400, 1450)]
    with ThreadPoolExecutor(len(jobs)) as pool:
        *others, one, other = pool.map(lambda job: job(), jobs)
    evening = secretary.evening
    assert ({each.status_code for each in others}, evening.awaited, len(evening.penalties)) == (
        {200, 303},
        [],
        1,
    )
    assert sorted((one.status_code, other.status_code)) == [303, 409]
    kept, refused = (1400, other) if one.status_code == 303 else (1450, one)
    assert points_of(evening, booms[0])[0] == kept
    assert str(kept) in refused.json()["detail"]["text"]
    assert secretary.type_in(booms[0], **refused.json()["detail"]["insisting"]).status_code == 303
    assert points_of(secretary.evening, booms[0])[0] == 1500


@on_sqlite_only
def test_a_phone_sheet_enters_itself_once_both_pairs_confirm(club, secretary):
    boom, phone = secretary.found(NAMES[:4]).begin().draw(1)[0], club.browser()
    card = f"{secretary.home}/tables/1/{secretary.competition.key_for('table 1')}"
    assert phone.get(card, follow_redirects=True).url.path == f"/sheets/{boom.id}"
    assert phone.get(card.replace("/1/", "/2/")).status_code == 404
    assert not write_sheet(phone, boom, sides=[0]).json()["is_locked"]
    assert secretary.evening.booms[0].result is None
    assert write_sheet(phone, boom, hands=[], sides=[1]).json()["is_locked"]
    assert points_of(secretary.evening, boom) == [16 * 120, 16 * 62] * 2
    assert write_sheet(phone, boom, hands=[1], sides=[]).status_code == 409
    secretary.do(f"{secretary.tonight}/rounds/1/undo", minute=secretary.evening.minutes[0].id)
    reopened = phone.get(f"/api/sheets/{boom.id}").json()
    assert (reopened["is_locked"], reopened["sheet"]["confirmed"]) == (False, [False, False])
    assert all(reopened["sheet"]["hands"])
    assert "both pairs must confirm" in secretary.http.get(f"{secretary.tonight}?step=1").text
    secretary.do(f"{secretary.home}/keys")
    assert phone.get(card).status_code == 404


@on_sqlite_only
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252"])
def test_a_members_list_is_shown_before_anyone_is_added(secretary, encoding):
    secretary.found(["Zoë van Dam"])
    listed = "Ledenlijst 2026\n\nVoornaam;Tussenvoegsel;Achternaam\nZoë;van;Dam\n=Bert;;<b>Bos</b>\n"
    page = secretary.http.post(
        f"{secretary.home}/people/preview", files={"file": listed.encode(encoding)}
    ).text
    assert "Zoë van Dam\n=Bert &lt;b&gt;Bos&lt;/b&gt;</textarea>" in page
    assert len(secretary.competition.people) == 1
    answer = secretary.send(f"{secretary.home}/people", names="ZOË VAN DAM\r\n\r\n=Bert\tBos\r\n")
    assert answer.headers["location"].endswith("added=1&known=1")
    assert "\n'=Bert Bos;http" in secretary.http.get(f"{secretary.home}/people/links.csv?lang=nl").text


@on_sqlite_only
def test_a_latecomer_plays_at_once_and_does_not_take_the_poedelprijs(secretary):
    secretary.found(NAMES[:6], rounds=2).begin(here=NAMES[:4]).mark("announced", NAMES[5])
    secretary.type_in(secretary.draw(1)[0])
    secretary.do(f"{secretary.tonight}/attendance", who=secretary.ids(), state="here", only_unmarked=True)
    (boom,), (late,) = secretary.draw(2), secretary.ids(NAMES[4])
    assert (late in boom.four, len(secretary.evening.here)) == (True, 5)
    secretary.type_in(boom)
    lines = standings.of_evening(secretary.competition, secretary.evening)
    assert (lines[-1].people, lines[-1].place, lines[-1].is_poedel, lines[-2].is_poedel) == (
        (late,),
        None,
        False,
        True,
    )


@on_sqlite_only
def test_those_without_a_pair_take_turns_to_sit_out(secretary):
    secretary.found(NAMES[:5], partners="fixed").begin()
    for round_ in (1, 2, 3):
        secretary.draw(round_)
    assert len({each for round_ in (1, 2, 3) for each in secretary.evening.bench_of(round_)}) == 3


@on_sqlite_only
def test_a_form_for_an_earlier_seating_changes_nothing(secretary):
    first, second = secretary.found(NAMES[:8]).begin().draw(1)
    swap = {"one": first.four[0], "other": second.four[0], "seating": secretary.evening.seating_of(1)}
    assert [secretary.send(f"{secretary.tonight}/rounds/1/swap", **swap).status_code for _ in "12"] == [
        303,
        422,
    ]
    assert secretary.type_in(first, four=" ".join(first.four)).status_code == 422
    assert (secretary.evening.booms[0].four[0], secretary.evening.minutes) == (second.four[0], ())


@on_sqlite_only
def test_someone_who_was_ticked_by_mistake_and_drawn_to_sit_out_is_absent(secretary):
    secretary.type_in(secretary.found(NAMES[:5], rounds=1, absent="fixed").begin().draw(1)[0])
    name = secretary.competition.name_of(*secretary.evening.bench_of(1))
    secretary.mark("announced", name)
    assert f"1,{name},5000,0,0,5000" in secretary.http.get(f"{secretary.home}/standings.csv").text


@on_sqlite_only
def test_a_link_leads_to_tonights_chair_whatever_else_is_open(club, secretary):
    today = club.now.astimezone(club.settings.timezone).date()
    secretary.found(NAMES[:4])
    for days in (-14, 7, 0):
        (boom,) = secretary.begin(str(today + timedelta(days))).draw(1)
    write_sheet(secretary.http, boom, sides=[0])
    secretary.draw(2)
    secretary.do(f"{secretary.tonight}/rounds/2/online")
    assert "take-chair" in club.browser().get(secretary.own_link(boom.four[0])).text
