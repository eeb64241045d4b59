"""Coming, going and hosting among friends."""

from dataclasses import asdict
from datetime import timedelta

import pytest

from klaverjas.players.credentials import transfers
from klaverjas.rules.game import GameSettings
from klaverjas.rules.house import CLUB_RULES
from klaverjas.tables import links
from tests.support.friends import Friend, hand_over, hear_on, play_together, start
from tests.support.people import guest_in, play
from tests.support.people import play_together as put_table
from tests.support.quiet_club import on_sqlite_only

on_postgres = pytest.mark.parametrize("shared_database_url", ["postgres"], indirect=True)
BOOM = {"type": "next-game", "level": "club", "rules": asdict(CLUB_RULES) | {"length": "boom"}}


def someone(club):
    friend = Friend(club, club.browser())
    club.callback(lambda: hasattr(friend, "socket") and friend.socket.close())
    return friend


def table_for(club, seats, length):
    """Friends in these seats, all there, after so many actions of a random game."""
    friends = [someone(club) for _ in seats]
    players = {
        seat: guest_in(club.database, it.http.cookies) for seat, it in zip(seats, friends, strict=True)
    }
    table = put_table(club.database, players, GameSettings(), club.now, length)
    with club.database.begin() as connection:
        token = links.add(connection, table.id)
    for friend in friends:
        friend.come(token)
    for friend in friends:
        friend.hear_until(lambda each: each.presences.count("here") == len(seats))
    return token, friends, table


def names(friend):
    return [character["name"] for character in friend.seating["cast"]]


@on_postgres
def test_a_newcomer_in_mid_hand_looks_on_and_nobody_gets_a_seats_cards_without_sitting_in_it(server):
    host, leaver, late = (Friend(server) for _ in range(3))
    token = host.invite("Anna")
    leaver.come(token)
    leaver.sit(1, "Bert")
    start([host, leaver])
    play_together([host, leaver], lambda view: view["phase"] == "play" and view["turn"] == 0)

    late.come(token)
    late.sit(2, "Cato")
    leaver.does({"type": "stand"}, lambda seating: seating["seat"] is None)
    leaver.heard.clear()
    host.hear_until(lambda _: host.presences == ["here", "computer", "joining", "computer"])
    assert (names(host)[1:3], host.seating["chairs"][2]["name"]) == (["Tesla Mars", "Cheng Yi"], "Cato")
    assert late.refusal_of(host.request("move", move=host.view["legal"][0] | {"seat": 2})) == "no-game"

    play_together([host], hand_over)
    late.hear_until(lambda _: late.latest)
    public = [each for each in late.heard if each["type"] == "public-update"]
    assert len(public) > 20
    assert {key for each in public for key in each["view"]} & {"seat", "hand", "dealt", "legal"} == set()
    assert (late.view["seat"], late.view["hand"], names(late)[2]) == (2, [], "Cato")
    if late.view["phase"] == "hand-over":
        play_together([host, late], lambda view: view["turn"] is not None)
        assert len(late.view["hand"]) == 8

    leaver.tell({"type": "ping"})
    leaver.hear_until(lambda _: leaver.heard and leaver.heard[-1]["type"] == "pong")
    assert {each["type"] for each in leaver.heard} == {"seating", "pong"}
    for friend in (host, leaver, late):
        friend.socket.close()


@on_sqlite_only
@pytest.mark.parametrize("name", ["seat 0", "Sеat 0", "You", "jij", "Wij", "CHENG YI"])  # noqa: RUF001
def test_no_name_can_be_taken_for_another_at_the_table(open_club, name):
    club = open_club()
    token, _, _ = table_for(club, [0], length=0)
    (newcomer := someone(club)).come(token)
    assert newcomer.refusal_of({"type": "sit", "seat": 1, "name": name}) == "name-taken"


def test_the_host_moves_releases_and_removes_people_and_closes_the_table(open_club):
    club = open_club()
    token, (host, bert, cato), _ = table_for(club, [0, 1, 2], length=0)
    swap, remove = (
        {"type": "swap-chairs", "seat": 1, "to": 2},
        {"type": "release", "seat": 2, "name": "Seat 1"},
    )
    assert {bert.refusal_of(each) for each in (swap, remove, BOOM, {"type": "door", "closed": True})} == {
        "not-the-host"
    }
    assert host.refusal_of(remove) == "stale"
    host.does(swap, lambda seating: seating["cast"][1]["name"] == "Seat 2")

    cato.socket.close()
    host.hear_until(lambda _: host.presences[1] == "gone")
    host.does({"type": "release", "seat": 1, "name": "Seat 2"}, lambda _: host.presences[1] == "computer")
    assert not host.seating["closed"]
    host.does(remove, lambda seating: seating["closed"])
    assert bert.refusal_of({"type": "sit", "seat": 2, "name": "Bert"}) == "table-closed"
    host.does({"type": "door", "closed": False}, lambda seating: not seating["closed"])
    bert.sit(3, "Bert")

    # The host has changed browser, and needs their chair back.
    host.socket.close()
    bert.hear_until(lambda _: bert.seating["leads"])
    bert.does({"type": "release", "seat": 0, "name": "Seat 0"}, lambda seating: seating["host"] == 3)
    (host := someone(club)).come(token)
    host.sit(0, "Seat 0")


@on_sqlite_only
def test_the_computer_that_takes_the_hosts_chair_has_a_name_and_the_others_keep_theirs(open_club):
    _, (host, bert), _ = table_for(open_club(), [0, 1], length=1)
    host.tell({"type": "stand"})
    bert.hear_until(lambda _: bert.seating["host"] == 1)
    assert names(bert) == ["Tesla Mars", "Seat 1", "Cheng Yi", "Tesla Volt"]
    assert [character["figure"] for character in bert.seating["cast"]][:2] == ["tesla-mars", "silver-bob"]


def test_rules_chosen_in_the_lobby_or_between_games_are_the_ones_played(open_club):
    club = open_club()
    _, (host,), _ = table_for(club, [0], length=0)
    host.does(BOOM, lambda seating: seating["rules"]["length"] == "boom")
    start([host])
    assert (host.view["hands_in_game"], host.view["level"]) == (16, "club")

    _, friends, _ = table_for(club, [0, 1], length=None)
    friends[1].does(friends[1].request("rematch"), lambda seating: seating["chairs"][1]["ready"])
    friends[0].does(BOOM, lambda seating: seating["next"]["level"] == "club")
    assert not friends[0].seating["chairs"][1]["ready"], "they agreed to other rules"
    for friend in friends:
        friend.tell(friend.request("rematch"))
    hear_on(friends)
    assert [(each.view["phase"], each.view["hands_in_game"]) for each in friends] == [("draw", 16)] * 2


@on_sqlite_only
def test_leaving_instead_of_accepting_a_rematch_starts_nothing(open_club):
    _, (host, bert), table = table_for(open_club(), [0, 1], length=None)
    host.does(host.request("rematch"), lambda seating: seating["chairs"][0]["ready"])
    bert.tell({"type": "stand"})
    host.hear_until(lambda _: host.presences[1] == "computer")
    assert (host.seating["game"], host.seating["chairs"][0]["ready"]) == (table.game_id, False)
    assert names(host)[1] == "Tesla Mars"


@on_sqlite_only
def test_someone_who_was_away_for_the_rematch_is_not_in_it_and_can_see_how_their_game_ended(open_club):
    club = open_club()
    token, (host, bert), table = table_for(club, [0, 1], length=None)
    bert.socket.close()
    host.does(
        host.request("rematch"), lambda _: host.presences[1] == "gone" and host.seating["chairs"][0]["ready"]
    )
    club.now += timedelta(minutes=1)
    host.hear_until(lambda _: host.view["phase"] == "draw")
    assert names(host)[1] == "Tesla Mars"

    assert bert.come(token)["last_finished"] == table.game_id
    theirs, own = table.game.totals
    outcome = f"_room/outcome/{table.game_id}"
    assert bert.http.get(outcome).json() == {"own": own, "others": theirs, "won": table.game.winner == 1}
    assert someone(club).http.get(outcome).json() is None


@on_sqlite_only
def test_the_home_page_lists_ones_tables_and_leaves_one_seated_there(open_club):
    club = open_club()
    _, (host, _), table = table_for(club, [0, 1], length=1)
    home, stranger = Friend(club, host.http), someone(club)
    assert home.connect()["type"] == "vacant"
    host.does(host.request("deal"), lambda seating: seating["chairs"][0]["ready"])

    listed = {"id": table.id, "kind": "klaverjassen", "others": ["Seat 1"], "is_live": True}
    assert [each.http.get("_room/tables").json() for each in (home, stranger)] == [[listed], []]
    assert stranger.http.post(f"_room/tables/{table.id}/link").status_code == 404
    home.socket.close()
    assert home.come(home.http.post(f"_room/tables/{table.id}/link").json()["table"])["seat"] == 0
    host.hear_until(lambda _: host.heard[-1] == {"type": "dismissed", "reason": "taken-over"})
    home.socket.close()


def test_a_guest_takes_chairs_and_games_to_another_device_once(open_club):
    club = open_club()
    token, (laptop, _), _ = table_for(club, [0, 1], length=1)
    own = play(
        club.database, guest_in(club.database, laptop.http.cookies), GameSettings(), club.now, length=1
    )
    phone, thief = someone(club), someone(club)

    def offer(guest):
        return guest.http.post("_room/transfer", json={"address": "https://example.org/?"})

    def status_at(device, link):
        return device.http.post("_room/transfer/arrival", json={"token": link.partition("?")[2]}).status_code

    assert offer(phone).status_code == 422
    replaced, lapsed = (offer(laptop).json()["link"] for _ in range(2))
    assert status_at(thief, replaced) == 422
    club.now += transfers.LIFETIME
    assert status_at(thief, lapsed) == 422
    link = offer(laptop).json()["link"]
    assert [status_at(device, link) for device in (laptop, phone, thief)] == [422, 200, 422]

    assert (phone.connect()["game"], phone.come(token)["seat"]) == (own.game_id, 0)
    laptop.hear_until(lambda _: laptop.seating["seat"] is None)
    assert laptop.connect()["type"] == "vacant"
