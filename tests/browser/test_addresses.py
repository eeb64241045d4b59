"""The address says which window is open: Back closes it, and a reload comes back to it."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from klaverjas.rules.game import GameSettings, replay
from tests.browser.test_review import come_back_to
from tests.support.games import random_game


def query_of(page):
    return {name: value for name, (value,) in parse_qs(urlsplit(page.url).query).items()}


def test_one_back_closes_whichever_window_is_open_and_the_next_leaves(room, club):
    room.page.goto(f"{club.origin}/credits")
    page = room.open_flat("lang=de&quality=low")
    room.deal()
    settings = query_of(page)
    for name in ("sheet", "music"):
        page.click(f'[data-panel="{name}"]')
        assert query_of(page) == settings | {"window": name}
    page.go_back()
    expect(page.locator(".stations")).to_have_count(0)
    assert (query_of(page), room.phase) == (settings, "draw")

    page.click('[data-panel="language"]')
    page.get_by_role("button", name="Nederlands").click()
    page.click('[data-panel="music"]')
    page.go_back()
    expect(page.locator(".stations")).to_have_count(0)
    assert set(query_of(page)) == set(settings) - {"lang"}

    page.click('[data-panel="music"]')
    page.keyboard.press("Escape")
    page.evaluate("history.back()")
    page.wait_for_url("**/credits")


def test_a_section_of_the_handbook_outlasts_a_reload(room):
    page = room.open_flat("window=handbook%3Fq=kleintje+boer")
    page.locator(".results a").first.click()
    expect(page.locator("h2#kleintje-boer")).to_be_in_viewport()
    page.reload()
    expect(page.locator("h2#kleintje-boer")).to_be_in_viewport()
    assert query_of(page)["window"].endswith("/kleintje-boer")


def test_the_review_of_the_game_before_outlasts_a_reload(room, club):
    settings = GameSettings(200, game="klaberjass")
    actions = [action for action, _ in random_game(3, settings)]
    page = come_back_to(room, club, settings, actions)
    room.deal()
    page.click('[data-panel="sheet"]')
    page.get_by_role("button", name="Review the previous game").click()
    page.get_by_role("button", name="Hand 2").click()
    held = page.text_content('[data-holder="0"]')
    page.reload()
    expect(page.locator(".pages [aria-current=true]")).to_have_text("Hand 2")
    expect(page.locator(".pages button")).to_have_count(1 + len(replay(settings, actions).sheet))
    expect(page.locator('[data-holder="0"]')).to_have_text(held)
    page.go_back()
    expect(page.locator(".review")).to_have_count(0)
    assert room.phase == "draw"


def test_an_address_that_leads_nowhere_leaves_the_table_playable(room):
    for window in ("nonsense", "%25", "last-trick", "table"):
        page = room.open_flat(f"window={window}")
        expect(page.locator('[data-panel="invite"]')).to_be_visible()
    for window, text in (("review/x/y", "no longer kept"), ("handbook/..%5C..%5Ccredits", "Try again")):
        expect(room.open_flat(f"window={window}").get_by_role("alert")).to_contain_text(text)


def test_the_language_menu_closes_when_the_viewer_turns_to_anything_else(room):
    page = room.open_flat()
    opener, menu = page.locator('[data-panel="language"]'), page.locator(".toolbar .menu")
    for turn_away in (
        lambda: page.mouse.click(5, 300),
        lambda: menu.get_by_role("button").last.press("Tab"),
        lambda: page.keyboard.press("Escape"),
        opener.click,
        page.get_by_role("dialog").get_by_role("button", name="Deal", exact=True).click,
    ):
        opener.press("Enter")
        expect(menu).to_be_visible()
        turn_away()
        expect(menu).to_have_count(0)
    expect(page.locator("body")).to_have_attribute("data-phase", "draw")
