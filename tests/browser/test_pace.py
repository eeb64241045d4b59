"""Choosing ahead and skipping, at the normal tempo, on a clock that the test winds."""

import re

from playwright.sync_api import expect

from tests.support.phone import PHONE
from tests.support.room import Room

_LEGAL = '[data-legal="true"]'
_ASKED = f"[data-action=continue], [data-trump], [data-kraak=no], {_LEGAL}"
_TAKE_BACK = '[data-action="take-back"]'
_ON_THE_INDEX = {"x": 14, "y": 24}
_LAID = "(all) => all.map((piece) => piece.src.split('/').pop().slice(0, 2))"


def wind_until(page, reached, answering=False):
    for _ in range(3000):
        if reached():
            return
        if answering and page.locator(_ASKED).count():
            page.locator(_ASKED).first.press("Enter")
        page.clock.run_for(100)
    raise AssertionError("the table stands still")


def test_skipping_and_choosing_ahead_by_finger_mouse_and_keys(browser, club):
    with Room(browser, club.origin, **PHONE, reduced_motion="reduce") as phone:
        phone.skip_painting()
        page = phone.page
        page.clock.install(time=0)
        phone.open("view=flat")
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
        page.press('[data-action="deal"]', "Enter")
        wind_until(page, lambda: page.locator(".piece.in-dealing").count(), answering=True)
        page.clock.run_for(600)
        page.touchscreen.tap(180, 300)
        expect(page.locator("[data-card]")).to_have_count(8)

        def laid():
            return page.eval_on_selector_all(".piece.in-laid .face img", _LAID)

        def followers():
            """Someone else has led a suit that is not trump, and these follow it."""
            if phone.phase != "play" or len(cards := laid()) != 1 or len(hand := phone.cards()) < 2:
                return []
            is_plain = cards[0][1] != page.get_attribute("[data-trump-sign]", "data-trump-sign")
            is_others = not phone.cards(_LEGAL) and "You play" not in page.text_content(".message")
            return [card for card in hand if card[1] == cards[0][1]] if is_plain and is_others else []

        wind_until(page, followers, answering=True)
        expect(page.locator("[data-needs]")).to_be_attached()
        code = followers()[0]
        card = page.locator(f'[data-card="{code}"]')
        for choose, take_back in [
            (lambda: card.tap(position=_ON_THE_INDEX), lambda: page.tap(_TAKE_BACK)),
            (lambda: card.press("Enter"), lambda: page.keyboard.press("Escape")),
            (lambda: card.click(position=_ON_THE_INDEX), lambda: card.click(position=_ON_THE_INDEX)),
        ]:
            choose()
            expect(card).to_have_attribute("aria-pressed", "true")
            expect(page.locator(".piece.chosen .face img")).to_have_attribute("src", re.compile(f"/{code}"))
            take_back()
            expect(
                page.locator(f"[aria-pressed=true][data-card], .piece.chosen, {_TAKE_BACK}")
            ).to_have_count(0)

        card.press("Enter")
        wind_until(page, lambda: code in laid())
        wind_until(page, lambda: " the slag" in page.text_content(".message"))
        page.keyboard.press("Space")
        expect(page.locator(".piece.in-laid")).to_have_count(0)
