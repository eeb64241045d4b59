"""Nobody is charged with what was played in their chair before they came."""

import re
from dataclasses import replace

import pytest

from klaverjas.results import record
from klaverjas.review import kept
from klaverjas.rules.actions import Kraak
from klaverjas.store import games
from klaverjas.tables import storage
from klaverjas.tables.changes import chairs
from klaverjas.tables.changes import play as playing
from klaverjas.tables.state import Chair
from tests.support.late_comer import DEALS, LOG, SETTINGS, taken_over
from tests.support.people import HANDLERS, NOW, add_guest, play_together, visiting_guest


@pytest.mark.parametrize("at", [DEALS[1] + 9, DEALS[2]], ids=["in the second hand", "after it"])
def test_a_record_counts_from_the_first_hand_in_that_chair(database, at):
    anna, bert, cees = (add_guest(database) for _ in range(3))
    table = taken_over(database, anna, bert, cees, at)
    sheet = table.game.sheet
    kraaks = [seq for seq, entry in enumerate(LOG) if entry.action == Kraak(1, True)]
    assert kraaks[0] < DEALS[2] < kraaks[-1]
    with database.connect() as connection:
        totals = record.totals_of(connection, cees, "klaverjassen")
        assert (totals.games, totals.hands) == (1, len(sheet) - 2)
        assert totals.roem == sum(line.tally.roem[1] for line in sheet[2:])
        assert totals.made + totals.nat == sum(line.maker % 2 for line in sheet[2:])
        assert totals.kraaks == sum(any(0 < seq - deal < 6 for seq in kraaks) for deal in DEALS[2:])
        assert [hand for *_, hand in kept.unreviewed(connection, cees, 1)] == [*range(3, len(sheet) + 1)]
        assert record.totals_of(connection, anna, "klaverjassen").hands == len(sheet)
    assert playing.next_game(table).chairs[1].first_hand == 1


def test_a_game_in_which_one_never_held_a_card_is_not_in_ones_record(database):
    anna, bert, cees = (add_guest(database) for _ in range(3))
    taken_over(database, anna, bert, cees, len(LOG) - 3)
    with database.connect() as connection:
        assert [len(record.games_of(connection, it)[0]) for it in (anna, cees)] == [1, 0]


@pytest.mark.parametrize(("between", "first_hand"), [(False, 1), (True, 4)], ids=["nobody", "another"])
def test_coming_back_to_a_chair_keeps_ones_hands_unless_another_had_it(database, between, first_hand):
    anna, bert, cees = (add_guest(database) for _ in range(3))
    left = taken_over(database, anna, bert, None, DEALS[2] + 9, until=DEALS[2] + 10)
    with database.connect() as connection:
        table = storage.load(connection, left.id)
    if between:
        table = chairs.leave(chairs.sit(table, 1, Chair(cees, NOW, "Cees")), cees)
    assert chairs.sit(table, 1, Chair(bert, NOW, "Bert")).chairs[1].first_hand == first_hand
    assert chairs.sit(table, 2, Chair(bert, NOW, "Bert")).chairs[2].first_hand == 4
    assert not playing.next_game(table).left_chairs


def test_ones_seat_in_a_finished_game_is_where_one_played(database):
    anna, bert = add_guest(database), add_guest(database)
    table = play_together(database, {1: anna, 2: bert}, SETTINGS, log=LOG)
    after = chairs.sit(chairs.leave(table, bert), 0, Chair(bert, NOW, "Bert"))
    with database.begin() as connection:
        storage.save(connection, table, replace(after, version=table.version + 1), HANDLERS)
        assert games.seat_in(connection, table.game_id, bert) == 2


def test_a_stand_ins_kraak_is_not_ones_own(database):
    anna = add_guest(database)
    log = [replace(it, author="bot") if isinstance(it.action, Kraak) else it for it in LOG]
    play_together(database, {1: anna}, SETTINGS, log=log)
    with database.connect() as connection:
        assert record.totals_of(connection, anna, "klaverjassen").kraaks == 0


@pytest.mark.parametrize("is_closed", [False, True], ids=["at the table", "afterwards"])
def test_a_review_neither_judges_nor_names_anyone_for_the_hands_of_another(club, is_closed):
    browsers, (anna, cees) = zip(visiting_guest(club), visiting_guest(club), strict=True)
    taken, left = (
        taken_over(club.database, anna, add_guest(club.database), late, DEALS[1], DEALS[2], club.now)
        for late in (cees, None)
    )
    if is_closed:
        with club.database.begin() as connection:
            for table in (taken, left):
                storage.close(connection, table, NOW, HANDLERS)

    def seen(http, table, hand):
        address = f"_room/review/{table.game_id}/{hand}"
        found = http.get(address).json()
        return found["held_by_others"], bool(found["own_turns"])

    assert [seen(browsers[1], taken, hand) for hand in (1, 2)] == [([1], False), ([], True)]
    for table in (taken, left):
        assert [seen(browsers[0], table, hand) for hand in (1, 2)] == [([1], True), ([], True)]
    analysis = browsers[1].get(f"_room/review/{taken.game_id}/1/analysis").json()
    assert analysis == {"judgements": [], "done": True}


def test_a_finished_game_keeps_its_players_whoever_comes_and_goes_afterwards(club):
    browsers, (anna, dirk) = zip(visiting_guest(club), visiting_guest(club), strict=True)
    bert, cees = add_guest(club.database), add_guest(club.database)
    table = taken_over(club.database, anna, bert, cees, DEALS[4], when=club.now)
    after = chairs.sit(chairs.leave(table, cees), 1, Chair(dirk, club.now, "Dirk"))
    with club.database.begin() as connection:
        storage.save(connection, table, replace(after, version=table.version + 1), HANDLERS)

    fifth = [http.get(f"_room/review/{table.game_id}/5").json() for http in browsers]
    assert [(it["held_by_others"], bool(it["own_turns"])) for it in fifth] == [([], True), ([1], False)]
    page = browsers[0].get(f"me/games/{table.game_id}").text
    named = re.findall("Player 2|Cees", page[page.index('class="hand"') :])
    makers = [line.maker for line in table.game.sheet]
    assert named == ["Player 2"] * makers[:4].count(1) + ["Cees"] * makers[4:].count(1)
    assert len(set(named)) == 2
