from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.phone import PHONE
from tests.support.room import Room
from tests.support.server import Server


def find_table(room, name, query=""):
    room.skip_painting()
    page = room.open_flat(query, path="/tables")
    page.locator(".name-field input").fill(name)
    page.check("[name=game][value=klaberjass]")
    page.press("[data-action=find-table]", "Enter")
    return page


def say(page, phrase):
    page.press("[data-panel=talk]", "Enter")
    page.press(f"[data-phrase={phrase}]", "Enter")


def test_two_strangers_find_each_other_talk_in_their_own_languages_and_mute(browser, club):
    with Room(browser, club.origin, **PHONE) as anna, Room(browser, club.origin, **PHONE) as bert:
        first = find_table(anna, "Anna")
        expect(first.locator(".window [role=timer]")).to_be_attached()
        second = find_table(bert, "<b>Bert</b>", "lang=nl")
        for page in (first, second):
            expect(page.locator("body")).to_have_attribute("data-phase", "draw")
            page.press("[data-action=continue]", "Enter")
        assert "/klaberjass?view=flat&tempo=instant&table=" in first.url
        expect(first.locator("[data-clock]")).to_have_count(1)

        say(first, "well-played")
        say(second, "cheers")
        expect(first.locator("[data-said]")).to_have_text(["<b>Bert</b> Cheers!"])
        first.press("[data-panel=talk]", "Enter")
        expect(first.locator("[name=chat]")).to_have_count(0)
        first.get_by_label("<b>Bert</b>").check()
        expect(first.locator(".plate .who")).to_have_text(["Player 2"])
        assert "Bert" not in first.inner_text("body")
        first.keyboard.press("Escape")

        second.press("[data-panel=talk]", "Enter")
        expect(second.locator(".heard li")).to_have_text(["<b>Bert</b> Proost!"])
        for page in (first, second):
            page.evaluate(_PLAY_ONE_HAND)
        expect(second.locator(".heard li").last).to_have_text("Anna Goed gespeeld, maat")


_PLAY_ONE_HAND = """() => {
  setInterval(() => document.querySelector("[data-bid], [data-swap], [data-legal=true]")?.click(), 30);
}"""


@pytest.fixture
def own_club(tmp_path):
    with Server(f"sqlite:///{tmp_path / 'club.db'}") as running:
        yield running


@pytest.mark.lengthy
def test_the_club_installs_and_says_so_itself_when_it_is_out_of_reach(browser, own_club):
    with Room(browser, own_club.origin, **PHONE, service_workers="allow") as phone:
        page = phone.open_flat("lang=nl&table=anything")
        devtools = phone.context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        icons = page.request.get(f"{own_club.origin}/manifest.webmanifest").json()["icons"]
        for icon in icons:
            picture = Image.open(BytesIO(page.request.get(f"{own_club.origin}/{icon['src']}").body()))
            assert "{}x{}".format(*picture.size) == icon["sizes"]
        assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
        assert "stoel" in page.get_attribute('[property="og:title"]', "content")
        picture = page.request.get(page.get_attribute('[property="og:image"]', "content"))
        assert picture.headers["content-type"] == "image/jpeg"

        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        own_club.kill()
        page.goto(f"{own_club.origin}/handbook/roem")
        expect(page.locator("h1")).to_have_text("De club is onbereikbaar")
        expect(page.locator("h1")).to_have_css("color", "rgb(230, 191, 110)")
        own_club.start()
        page.click(".button")
        page.wait_for_selector("body[data-brand]", state="attached")
