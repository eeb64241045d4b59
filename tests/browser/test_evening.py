"""A secretary at her laptop, the screen in the hall, and a player's phone."""

import httpx
import pytest
from playwright.sync_api import expect

from klaverjas.store.connecting.database import open_database
from tests.support.axe import violations
from tests.support.phone import PHONE
from tests.support.room import Room
from tests.support.secretary import Secretary, appoint, members


@pytest.fixture
def database(club):
    engine = open_database(club.database_url)
    yield engine
    engine.dispose()


def keys(page, *figures):
    for figure in figures:
        page.keyboard.type(f"{figure}\n")


def test_a_secretary_runs_a_round_from_the_screen_and_types_the_sheets_by_keyboard(browser, club, database):
    with Room(browser, club.origin, locale="nl", viewport={"width": 1366, "height": 768}) as laptop:
        page, found = laptop.page, []
        page.goto(f"{club.origin}/competitions")
        page.get_by_label("Je login").fill(appoint(database, "Wedstrijdleider"))
        page.keyboard.press("Enter")
        page.get_by_label("Naam van de competitie").fill("Winter")
        page.keyboard.press("Enter")
        listed = "Ledenlijst\n\nNaam\n" + "\n".join(members(10))
        page.set_input_files(
            "[type=file]", {"name": "leden.csv", "mimeType": "text/csv", "buffer": listed.encode()}
        )
        expect(page.get_by_text("Namen gevonden: 10")).to_be_visible()
        page.get_by_role("button", name="Deze namen toevoegen").click()
        page.get_by_role("link", name="Verder naar de eerste avond").click()
        page.get_by_role("button", name="Nieuwe avond beginnen").click()
        for name in members(9):
            page.get_by_label(name).check()
        expect(page.get_by_text("Aanwezig: 9.")).to_be_visible()
        found += violations(page)
        page.get_by_role("button", name="Loot ronde 1").click()
        expect(page.get_by_label("Uitslag van tafel")).to_be_focused()
        hall = laptop.context.new_page()
        hall.goto(page.url.partition("/evenings")[0] + "/hall")
        expect(hall.locator(".hall-tables li")).to_have_count(2)

        keys(page, 2, 1500, 120, "", 1229, 80, "")
        expect(page.get_by_role("alert")).to_contain_text("63 te weinig")
        found += violations(page)
        keys(page, 1, 1400)  # she has not looked up yet
        page.reload()
        expect(page.get_by_label("Uitslag van tafel")).to_be_focused()
        keys(page, 2, "", "", "", 1292, "", "")
        expect(page.get_by_text("Uitslagen binnen: 1 van 2")).to_be_visible()
        expect(hall.locator(".hall-lines li").first).to_contain_text("1500")

        laptop.context.set_offline(True)
        keys(page, "", 1700, 100, 1, 1092, 100, 0)
        expect(page.get_by_role("alert")).to_contain_text("Nog niet opgeslagen")
        laptop.context.set_offline(False)
        expect(page.get_by_text("Uitslagen binnen: 2 van 2")).to_be_visible()
        expect(hall.locator(".hall-lines li").first).to_contain_text("1700")
        assert found + violations(hall) == []


def test_a_players_link_leads_to_their_chair_and_back(browser, club, database):
    secretary = Secretary(httpx.Client(base_url=club.origin), database)
    boom = secretary.found(members(4)).begin().draw(1)[0]
    with Room(browser, club.origin, **PHONE) as phone:
        page = phone.page
        page.goto(f"{club.origin}{secretary.own_link(boom.four[3])}?view=flat&tempo=instant")
        own = page.url
        expect(page.get_by_text("Round 1, table 1").first).to_be_visible()
        assert violations(page) == []
        secretary.mark("", *map(secretary.competition.name_of, boom.four[:3]))
        secretary.do(f"{secretary.tonight}/rounds/1/online")
        page.reload()
        page.click("[data-action=take-chair]")
        page.click("[data-action=leave]")
        page.wait_for_url(own)
        page.click("[data-action=take-chair]")
        phone.play_until(lambda: phone.phase == "play")
        assert len(phone.cards()) == 8
        expect(page.locator(".standing")).to_contain_text("Round 1, table 1")
    secretary.do(f"{secretary.tonight}/rounds/1/offline", number=1)
