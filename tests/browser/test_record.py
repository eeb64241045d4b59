import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from klaverjas.daily import days
from klaverjas.rules.game import GameSettings
from klaverjas.store.connecting.database import open_database
from tests.support import people
from tests.support.phone import PHONE
from tests.support.room import Room


@pytest.fixture
def phone(browser, club):
    database = open_database(club.database_url)
    with Room(browser, club.origin, **PHONE) as room:
        room.skip_painting()
        room.context.request.get(club.origin)
        player = people.guest_in(database, {it["name"]: it["value"] for it in room.context.cookies()})
        yield room, database, player
    database.dispose()


def up_to_the_last_own_card(settings):
    log = people.random_log(settings)
    return log[: max(seq for seq, entry in enumerate(log) if entry.author == "person")]


def test_a_rated_game_is_chosen_shown_and_ends_in_luck_and_skill(phone):
    room, database, player = phone
    page = room.open_flat()
    page.get_by_label("Rated").check()
    room.deal()
    expect(page.locator("[data-rated]")).to_have_attribute("data-rated", "true")
    room.play_until(lambda: room.phase == "play")
    expect(page.locator("[data-action=tip]")).to_have_count(0)
    page.press("[data-action=deal]", "Enter")
    expect(page.locator(".window")).to_contain_text("giving it up loses all its deals")

    settings = GameSettings(300)
    people.play(
        database, player, settings, datetime.now(UTC), log=up_to_the_last_own_card(settings), rated=True
    )
    room.open_flat()
    room.play_until(lambda: page.locator(".final-score").count())
    expect(page.locator("[data-par]")).to_be_attached()
    expect(page.locator("[data-rating]")).to_have_text(re.compile(r"^\d{4}$"))
    verdict = "Won" if "won" in page.text_content(".window h2") else "Lost"
    page.click(".window [data-action=record]")
    page.wait_for_url("**/me?view=flat&tempo=instant")
    expect(page.locator(".past-games b")).to_have_text([verdict, "Given up"])


def test_a_past_game_is_reviewed_with_its_own_people_and_from_the_own_chair(phone):
    room, database, player = phone
    players = {1: player, 2: people.add_guest(database)}
    table = people.play_together(database, players, GameSettings(300), datetime.now(UTC))
    page = room.page
    page.goto(f"{room.origin}/me?tempo=instant")
    page.click(".past-games a")
    expect(page.locator(".ledger .total td")).to_have_text([str(total) for total in table.game.totals[::-1]])
    page.click(".ledger .hand >> nth=0")
    expect(page.locator('[data-holder="1"]')).to_contain_text("You:")
    expect(page.locator('[data-holder="2"]')).to_contain_text("Seat 2:")
    assert "tempo=instant" in page.url

    room.open_flat("window=sheet")
    page.get_by_role("button", name="previous game").click()
    page.wait_for_url(f"**/*review/{table.game_id}")


def test_the_deals_of_the_day_open_idle_and_end_in_a_result_to_share(phone):
    room, database, player = phone
    page = room.open_flat()
    page.click("[data-action=daily]")
    expect(page.locator(".window .board small")).to_have_text(["computer"] * 3)
    assert (room.phase, page.url) == ("idle", f"{room.origin}/daily?view=flat&tempo=instant")
    room.deal()
    room.play_until(lambda: room.phase == "hand-over")
    expect(page.locator(".comparison dd")).to_have_count(6)
    expect(page.locator("[data-action=review], [data-fair], [data-action=deal]")).to_have_count(0)

    page.request.post(f"{room.origin}/me/erase")
    people.guest_in(database, {it["name"]: it["value"] for it in room.context.cookies()})
    people.play_daily(database, player, datetime.now(UTC), up_to_the_last_own_card(days.SETTINGS))
    room.open_flat(path="/daily")
    room.play_until(lambda: page.locator(".comparison").count())
    page.press("[data-action=continue]", "Enter")
    expect(page.locator(".daily-deals li")).to_have_count(8)
    line = page.input_value("[name=result]")
    assert (sum(map(line.count, "🟩🟨🟥")), line.endswith(f"{room.origin}/daily")) == (8, True)
    expect(page.locator("[data-streak]")).to_have_attribute("data-streak", "1")

    page.get_by_label("Earlier day").click()
    expect(page.locator("body")).to_have_attribute("data-phase", "idle")
    room.deal()
