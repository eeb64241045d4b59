from dataclasses import replace
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from klaverjas.rules.actions import Deal
from klaverjas.rules.game import GameSettings, replay
from klaverjas.store.connecting.database import open_database
from klaverjas.tables import links, storage
from klaverjas.tables.changes import chairs
from tests.support.friends import Friend, hand_over, play_together, start
from tests.support.games import random_game
from tests.support.late_comer import DEALS, taken_over
from tests.support.people import HANDLERS, add_guest, guest_in
from tests.support.people import play_together as put_table
from tests.support.phone import NO_WEBGL
from tests.support.reviews import put_game, stored_game
from tests.support.room import Room

_ANALYSED = ".moments[aria-busy=false]"
_HELD = ".open-table .piece.in-fan.open"


def as_a_guest(room, club):
    """The club's database, and the browser's player in it."""
    room.context.request.get(club.origin)
    database = open_database(club.database_url)
    return database, guest_in(database, {each["name"]: each["value"] for each in room.context.cookies()})


def come_back_to(room, club, settings, actions):
    """Opens the flat table on a game in which the guest played at random."""
    database, player = as_a_guest(room, club)
    put_game(database, stored_game(settings, actions), {0: player}, datetime.now(UTC))
    database.dispose()
    return room.open_flat(path="/klaberjass" if settings.game == "klaberjass" else "/")


def costs(page):
    return [int(text[1:]) for text in page.locator(".moments .cost").all_text_contents() if "%" not in text]


def test_step_through_a_hand_and_try_its_worst_moment_again(room, club):
    settings = GameSettings(1500)
    actions = [action for action, _ in random_game(5, settings)]
    first_hand = actions[: [seq for seq, each in enumerate(actions) if isinstance(each, Deal)][1]]
    analyses = []
    room.context.route("**/analysis", lambda route: analyses.append(route))
    page = come_back_to(room, club, settings, first_hand)
    totals = room.totals()

    page.press('[data-action="review"]', "Enter")
    expect(page.locator(_HELD)).to_have_count(32)
    expect(page.locator(".moments")).to_contain_text("The engine is thinking")
    page.keyboard.press("End")
    expect(page.locator(_HELD)).to_have_count(0)
    expect(page.locator(".outcome")).to_contain_text(f"Wij {totals[0]}Zij {totals[1]}")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".open-table .piece.in-laid.open")).to_have_count(3)

    analyses.pop().abort()
    room.context.unroute("**/analysis")
    page.get_by_role("alert").get_by_role("button", name="Try again").click()
    page.wait_for_selector(_ANALYSED)
    assert len(costs(page)) > 1
    assert costs(page) == sorted(costs(page), reverse=True)
    expect(page.locator(".swings .drop")).to_have_count(page.locator(".moments li").count())
    page.locator(".moments button").first.click()
    expect(page.locator("[role=status] .verdict h3")).to_have_text("A mistake")
    expect(page.locator("[role=status] .verdict details")).to_contain_text(f"Cost: {costs(page)[0]}")
    held = page.text_content('[data-holder="0"]').removeprefix("You: ").split(", ")
    held.append(page.text_content(".account").removeprefix("You play ").split(".")[0])

    page.click('[data-action="try-again"]')
    expect(page.locator('[data-notice="practice"]')).to_be_visible()
    expect(page.locator("[data-card]")).to_have_count(len(held))
    labels = page.eval_on_selector_all("[data-card]", "(all) => all.map((each) => each.ariaLabel)")
    assert {label.split(",")[0] for label in labels} == set(held)
    room.play_until(lambda: room.phase in ("hand-over", "game-over"))
    page.reload()
    page.click('[data-action="leave-practice"]')
    expect(page.locator('[data-notice="practice"]')).to_have_count(0)
    expect(page.locator('[data-action="review"]')).to_be_visible()
    assert (room.phase, room.totals(), "table=" in page.url) == ("hand-over", totals, False)


@pytest.mark.lengthy
def test_a_whole_game_on_a_phone(browser, club):
    settings = GameSettings(200, game="klaberjass")
    actions = [action for action, _ in random_game(3, settings)]
    hands = len(replay(settings, actions).sheet)
    with Room(browser, club.origin, viewport={"width": 360, "height": 640}, locale="de") as phone:
        page = come_back_to(phone, club, settings, actions)
        page.click('[data-action="review"]')
        page.wait_for_selector(f".game-page {_ANALYSED}")
        assert hands > 1
        expect(page.locator(".swings text")).to_have_count(hands)
        assert costs(page) == sorted(costs(page), reverse=True)
        page.locator(".moments button").first.click()
        for part in (".open-table", ".stepper", '.verdict[data-verdict="mistake"] h3'):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        assert page.eval_on_selector(".window-body", "(body) => body.scrollWidth <= body.clientWidth")

        page.keyboard.press("Escape")
        page.get_by_role("button", name="Spiel 2 analysieren").click()
        expect(page.locator(".pages [aria-current=true]")).to_have_text("Spiel 2")
        expect(page.locator(_HELD)).to_have_count(12)

        page.keyboard.press("Escape")
        page.click('[data-action="continue"]')
        expect(page.locator("body")).to_have_attribute("data-phase", "draw")
        page.click('[data-panel="sheet"]')
        page.get_by_role("button", name="Vorige Partie analysieren").click()
        expect(page.locator(".swings text")).to_have_count(hands)


def test_reviewing_among_friends_keeps_an_eye_on_the_table(room, club):
    anna, bert = friends = [Friend(club), Friend(club)]
    token = anna.invite("Anna", "?game=klaberjass")
    bert.come(token)
    bert.sit(1, "Bert")
    start(friends)
    play_together(friends, lambda view: view["sheet"] and hand_over(view))
    cookies = [
        {"name": name, "value": value, "url": club.origin} for name, value in bert.http.cookies.items()
    ]
    room.context.add_cookies(cookies)
    page = room.open_flat(f"table={token}", path="/klaberjass")

    page.click('[data-action="review"]')
    expect(page.locator('.open-table .plate[data-place="2"] .name')).to_have_text("Anna")
    page.click('[data-action="try-again"]')
    page.wait_for_selector('[data-notice="practice"]')
    anna.hear_until(lambda each: each.presences[1] == "replaced")
    berts = [told["chairs"][1]["presence"] for told in anna.heard if told["type"] == "seating"]
    assert berts[-2:] == ["here", "replaced"]  # without a wait in between
    expect(page.locator('[data-action="deal"]')).to_be_disabled()
    page.click('[data-panel="settings"]')
    assert page.locator('[name="level"]').count() == 0
    room.context.add_init_script(NO_WEBGL)
    page.click('[name="view"][value="room"]')  # the way back outlasts a change of view
    page.click('[data-view="flat"]')
    page.click('[data-action="leave-practice"]')
    page.click('[data-action="review"]')
    assert f"table={token}" in page.url
    anna.get_ready()
    expect(page.locator(".review-note")).to_contain_text("The others are waiting for you.")
    page.get_by_role("button", name="Back to the table").click()
    page.click('[data-action="continue"]')
    anna.hear_until(lambda each: each.view["hand_number"] == 2)
    for friend in friends:
        friend.socket.close()


def test_a_late_comer_sees_an_earlier_hand_as_somebody_elses(room, club):
    database, cees = as_a_guest(room, club)
    table = taken_over(
        database, add_guest(database), add_guest(database), cees, DEALS[1], when=datetime.now(UTC)
    )
    database.dispose()
    page = room.open_flat(f"window=review/{table.game_id}/1")
    page.wait_for_selector(_ANALYSED)
    expect(page.locator('[data-holder="1"]')).to_contain_text("Player 2:")
    expect(page.locator(".moments")).to_contain_text("You had nothing to decide here.")
    page.get_by_role("button", name="Hand 2", exact=True).click()
    expect(page.locator('[data-holder="1"]')).to_contain_text("You:")


def test_after_a_game_the_review_names_those_who_played_it(room, club):
    database, host = as_a_guest(room, club)
    friend = add_guest(database)
    table = put_table(database, {0: friend, 1: host}, GameSettings(300), datetime.now(UTC))
    after = replace(chairs.leave(table, friend), cast_seat=1, version=table.version + 1)
    with database.begin() as connection:
        storage.save(connection, table, after, HANDLERS)
        token = links.add(connection, table.id)
    database.dispose()
    page = room.open_flat(f"table={token}")
    maat = page.locator('.plate[data-place="2"] .who').text_content()
    page.locator('[data-action="review"]').first.click()
    page.get_by_role("button", name="Hand 1", exact=True).click()
    expect(page.locator('[data-holder="0"]')).to_contain_text("Seat 0:")
    expect(page.locator('[data-holder="3"]')).to_contain_text(f"{maat}:")


def test_the_table_and_its_stepper_stay_in_view_beside_a_long_commentary(room, club):
    room.page.set_viewport_size({"width": 1366, "height": 560})
    settings = GameSettings(1500)
    actions = [action for action, _ in random_game(5, settings)]
    first_hand = actions[: [seq for seq, each in enumerate(actions) if isinstance(each, Deal)][1]]
    page = come_back_to(room, club, settings, first_hand)
    page.press('[data-action="review"]', "Enter")
    page.wait_for_selector(_ANALYSED)
    page.locator(".moments button").first.click()
    for last_seen in (".verdict", ".swings"):
        page.locator(f".hand-page {last_seen}").scroll_into_view_if_needed()
        for part in (".open-table", ".stepper"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
