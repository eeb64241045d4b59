from playwright.sync_api import expect

from tests.support.room import Room

_FORBIDDEN = '[data-card][data-legal="false"]'


def test_a_refused_card_leads_to_its_rule_without_leaving_the_game(room):
    page = room.open_flat()
    room.deal()
    room.play_until(lambda: room.cards('[data-legal="true"]') and room.cards(_FORBIDDEN))
    held = room.cards()
    page.locator(_FORBIDDEN).first.press("Enter")
    rule = page.get_by_role("link", name="Read the rule")
    anchor = rule.get_attribute("href").split("#")[1]
    rule.press("Enter")
    expect(page.locator(f"h2#{anchor}")).to_be_in_viewport()

    page.get_by_role("searchbox").fill("kleintje boer")
    page.keyboard.press("Enter")
    page.locator(".results a").first.press("Enter")
    expect(page.locator("h2#kleintje-boer")).to_be_in_viewport()

    page.press('[data-panel="language"]', "Enter")
    page.get_by_role("button", name="Deutsch").press("Enter")
    page.press('[data-panel="handbook"]', "Enter")
    expect(page.locator("h2#here")).to_have_text("An diesem Tisch")
    page.keyboard.press("Escape")
    expect(page.locator(".handbook")).to_have_count(0)
    assert (room.phase, room.cards()) == ("play", held)


def test_the_pages_fit_a_phone(browser, club):
    with Room(browser, club.origin, viewport={"width": 360, "height": 740}, locale="de") as phone:
        for slug in ("tricks", "roem", "scoring"):
            phone.page.goto(f"{club.origin}/handbook/{slug}")
            assert phone.page.evaluate("document.documentElement.scrollWidth") == 360, slug
