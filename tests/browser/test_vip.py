import re

from playwright.sync_api import expect

from tests.support.server import klaverjas


def test_a_guest_logs_in_mid_game_gets_the_tip_and_logs_out(room, club):
    login = klaverjas("vip", "add", "<b>Anna", env=club.env).stdout.strip()
    page = room.open_flat()
    room.deal()
    room.play_until(lambda: room.phase == "play")
    cards, message = room.cards(), page.locator(".message")
    page.press('[data-action="tip"]', "Enter")
    expect(message).to_have_text("The Tip is for members and VIPs.")

    def type_login(text):
        page.get_by_label("Your VIP name").fill(text)
        page.keyboard.press("Enter")

    page.get_by_role("button", name="VIP login").press("Enter")
    type_login("<b>Anna")
    expect(page.get_by_text("not on the guest list")).to_be_visible()
    type_login(f" {login.lower()} ")
    offer = page.get_by_role("dialog", name="Welcome, <b>Anna")
    expect(offer.get_by_role("button", name="New game to 1500")).to_be_visible()
    offer.get_by_role("button", name="Play on").press("Enter")
    assert (room.cards(), page.text_content("[data-target]")) == (cards, "500")
    page.press('[data-action="tip"]', "Enter")
    expect(message).to_have_text(re.compile("^Play the "))

    page.get_by_role("button", name="Log out").press("Enter")
    expect(page.locator("body")).to_have_attribute("data-phase", "idle")
    room.deal()
    page.get_by_role("button", name="VIP login").press("Enter")
    type_login(login)
    offer.get_by_role("button", name="New game to 1500").press("Enter")
    expect(page.locator("[data-target]")).to_have_text("1500")
    page.get_by_role("button", name="Scoreboard").press("Enter")
    expect(page.get_by_role("dialog", name="Scoreboard")).to_contain_text("Nobody is on")

    klaverjas("vip", "revoke", "<b>Anna", env=club.env)
    page.get_by_role("button", name="Go on as a guest").press("Enter")
    expect(page.locator("[data-target]")).to_have_text("500")
    expect(page.get_by_role("button", name="VIP login")).to_be_visible()
