"""Chromium, stripped of what Safari 15 lacks. What the build uses is checked in frontend/tests/build."""

import re

from playwright.sync_api import expect

from tests.support.phone import PHONE
from tests.support.room import Room

STRIPPED = """{
  for (const name of ["at", "findLast", "findLastIndex", "toReversed", "toSorted"])
    delete Array.prototype[name];
  delete String.prototype.at;
  delete Object.hasOwn;
  delete AbortSignal.timeout;
  delete window.reportError;
  delete window.structuredClone;
  const { supports } = CSS;
  CSS.supports = (...wish) => !/:has|dvh/.test(wish.join()) && supports(...wish);
}"""


def strip(room):
    def without_new_styles(route):
        sheet = route.fetch(headers={"Accept-Encoding": "identity"})
        route.fulfill(response=sheet, body=re.sub(r":has(?=\()|(?<=\d)dvh", r"\g<0>-unknown", sheet.text()))

    room.context.add_init_script(STRIPPED)
    room.context.route("**/*.css", without_new_styles)


def test_a_hand_is_played_at_the_flat_table(browser, club):
    with Room(browser, club.origin, **PHONE) as phone:
        strip(phone)
        page = phone.open_flat()
        assert page.evaluate("document.body.offsetHeight") == PHONE["viewport"]["height"]
        page.get_by_role("button", name="House rules").tap()
        chosen = page.locator("label", has=page.locator("input:checked")).first
        expect(chosen).to_have_css("background-image", re.compile("gradient"), timeout=20_000)
        page.keyboard.press("Escape")
        phone.deal()
        phone.play_until(lambda: sum(phone.totals()) > 0)


def test_the_room_is_not_offered(room):
    strip(room)
    page = room.open("view=room")
    expect(page.get_by_role("alert")).to_contain_text("newer browser")
    expect(page.get_by_role("button")).to_have_text(["Play at the flat table"])
