import re

import httpx
from playwright.sync_api import expect

from tests.support.server import klaverjas


def test_a_guest_logs_in_mid_game_gets_the_tip_and_logs_out(room, club):
    login = klaverjas("vip", "add", "<b>Anna", env=club.env).stdout.strip()
    page = room.open_flat()
    room.deal()
    room.play_until(lambda: room.phase == "play")
    cards, message = room.cards(), page.locator(".message")
    page.press('[data-action="tip"]', "Enter")
    expect(page.get_by_role("dialog", name="The Tip is for members")).to_contain_text("Ask whoever runs")
    page.keyboard.press("Escape")

    def type_login(text):
        page.get_by_label("Your VIP name").fill(text)
        page.keyboard.press("Enter")

    page.get_by_role("button", name="VIP login").press("Enter")
    type_login("<b>Anna")
    expect(page.get_by_text("not on the guest list")).to_contain_text("secret part")
    type_login("<b>Anna-2222-2222")
    expect(page.get_by_text("not on the guest list")).not_to_contain_text("secret part")
    type_login(f" {login.lower()} ")
    offer = page.get_by_role("dialog", name="Welcome, <b>Anna")
    expect(offer.get_by_role("button", name="New game to 1500")).to_be_visible()
    offer.get_by_role("button", name="Play on").press("Enter")
    assert (room.cards(), page.text_content("[data-target]")) == (cards, "500")
    page.press('[data-action="tip"]', "Enter")
    expect(message).to_contain_text(re.compile("the [a-z]+ of (clubs|diamonds|hearts|spades)"))

    page.get_by_role("button", name="Log out").press("Enter")
    expect(page.get_by_role("dialog", name="Logged out")).to_contain_text("waits for your next login")
    assert room.cards() == cards
    page.get_by_role("button", name="Go on as a guest").press("Enter")
    expect(page.locator("body")).to_have_attribute("data-phase", "idle")
    room.deal()
    page.get_by_role("button", name="VIP login").press("Enter")
    type_login(login)
    offer.get_by_role("button", name="New game to 1500").press("Enter")
    expect(page.locator("[data-target]")).to_have_text("1500")
    expect(page.get_by_text("This game counts for the scoreboard.")).to_be_visible()
    page.get_by_role("button", name="Scoreboard").press("Enter")
    expect(page.get_by_role("dialog", name="Scoreboard")).to_contain_text("best game to 1500")

    klaverjas("vip", "revoke", "<b>Anna", env=club.env)
    page.get_by_role("dialog", name="Login withdrawn").get_by_role("button", name="Go on as a guest").press(
        "Enter"
    )
    expect(page.locator("[data-target]")).to_have_text("500")
    expect(page.get_by_role("button", name="VIP login")).to_be_visible()


def log_in(page, login):
    page.get_by_role("button", name="VIP login").press("Enter")
    page.get_by_label("Your VIP name").fill(login)
    page.keyboard.press("Enter")
    page.wait_for_selector('[data-action="logout"]')


def test_escape_declines_the_longer_game(room, club):
    page = room.open_flat()
    room.deal()
    log_in(page, klaverjas("vip", "add", "Bert", env=club.env).stdout.strip())
    offer = page.get_by_role("dialog", name="Welcome, Bert")
    offer.get_by_role("button", name="New game to 1500").press("Escape")
    expect(offer).to_have_count(0)
    expect(page.get_by_text("does not count for the scoreboard: it is not to 1500")).to_be_visible()
    expect(page.locator("[data-target]")).to_have_text("500")


def test_a_login_during_a_boom_asks_nothing_about_the_next_game(room, club):
    page = room.open_flat()
    page.press('[data-panel="house-rules"]', "Enter")
    page.check('[value="boom"]')
    page.keyboard.press("Escape")
    room.deal()
    log_in(page, klaverjas("vip", "add", "Cor", env=club.env).stdout.strip())
    expect(page.get_by_text("does not count for the scoreboard: it has house rules")).to_be_visible()

    page.press('[data-action="deal"]', "Enter")
    page.press('[data-panel="house-rules"]', "Enter")
    page.press('[data-action="club-rules"]', "Enter")
    page.keyboard.press("Escape")
    page.press('[data-action="deal"]', "Enter")
    page.press('[data-action="continue"]', "Enter")

    expect(page.locator("[data-target]")).to_have_text("1500")
    assert page.get_by_role("dialog", name="Welcome, Cor").count() == 0


def test_after_a_login_on_another_device_the_first_can_log_in_again(room, club):
    page, login = room.open_flat(), klaverjas("vip", "add", "Dirk", env=club.env).stdout.strip()
    log_in(page, login)
    httpx.post(f"{club.origin}/api/vip/login", json={"login": login}).raise_for_status()
    expect(page.get_by_role("dialog", name="Logged in elsewhere")).to_be_visible()
    log_in(page, login)
    room.deal()
    expect(page.locator("[data-target]")).to_have_text("1500")
