import pytest
from playwright.sync_api import expect

from tests.support.phone import NO_WEBGL, ON_ITS_SIDE, PHONE, Traffic
from tests.support.room import Room

_LEGAL = '[data-legal="true"]'

_COVERED_CARDS = """() => [...document.querySelectorAll("[data-card]")].filter((card) => {
  const { left, top } = card.getBoundingClientRect();
  const hit = (down) => document.elementFromPoint(left + 18, top + down);
  const prompt = document.querySelector(".prompt").getBoundingClientRect();
  return hit(24) !== card || top + card.offsetHeight > prompt.top;
}).map((card) => card.dataset.card)"""

_FACES = (
    """(pieces) => pieces.map((piece) => piece.querySelector(".face img").src.split("/").pop().slice(0, 2))"""
)

# Asking for the animations starts them, so this does not depend on frames being drawn.
_WATCH_THE_CARDS = """() => {
  const cards = document.querySelector(".cards");
  const travel = () =>
    cards.getAnimations({ subtree: true }).some((it) => it.transitionProperty === "transform");
  travel();
  window.moved = false;
  new MutationObserver(() => { moved ||= travel(); }).observe(cards, { subtree: true, attributes: true });
}"""


def faces(page, selector):
    return sorted(page.eval_on_selector_all(f".piece{selector}", _FACES))


def test_a_hand_by_touch_on_a_small_phone_without_webgl(browser, club):
    with Room(browser, club.origin, **PHONE) as phone:
        phone.context.add_init_script(NO_WEBGL)
        traffic = Traffic(phone.context)
        page = phone.open_flat()
        phone.deal()
        phone.play_until(lambda: phone.phase == "play")
        for held in range(8, 0, -1):
            page.wait_for_selector(_LEGAL)
            cards, legal = phone.cards(), phone.cards(_LEGAL)
            trump = page.get_attribute(".hand-bar .trump .icon", "class")[-1]
            assert faces(page, ".in-fan.open") == sorted(cards)
            assert faces(page, ".playable") == sorted(legal)
            assert faces(page, ".barred") == sorted(set(cards) - set(legal))
            assert faces(page, ".in-fan.troef") == sorted(card for card in cards if card[1] == trump)
            assert page.evaluate(_COVERED_CARDS) == []
            page.tap(f'[data-card="{legal[-1]}"]')
            expect(page.locator("[data-card]")).to_have_count(held - 1)
            assert legal[-1] not in phone.cards()

        expect(page.locator("body")).to_have_attribute("data-phase", "hand-over")
        assert page.locator(".piece.in-won").count() == 32
        assert traffic.of_the_room() == []
        assert traffic.bytes() < 2_000_000


@pytest.mark.parametrize("viewport", [PHONE["viewport"], ON_ITS_SIDE])
def test_a_phones_bar_has_five_tools_and_its_menu_the_rest(browser, club, viewport):
    with Room(browser, club.origin, **PHONE | {"viewport": viewport}) as phone:
        page = phone.open_flat()
        tools = page.get_by_role("navigation", name="Menu").get_by_role("button")
        on_the_bar = ["Deal", "Score sheet", "Last slag", "Cards", "Menu"]
        expect(tools).to_have_text(on_the_bar)
        menu = page.locator('[data-panel="menu"]')
        for name in ("scoreboard", "handbook", "music", "settings", "login"):
            menu.tap()
            page.tap(f'[data-panel="{name}"]')
            expect(tools).to_have_text(on_the_bar)
            page.tap(".window .close")
        for close in (page.go_back, lambda: page.touchscreen.tap(40, 100)):
            menu.tap()
            expect(page.locator('[data-panel="music"]')).to_be_visible()
            close()
            expect(tools).to_have_text(on_the_bar)
        menu.tap()
        page.tap('[data-panel="language"]')
        page.tap("button[lang=nl]")
        expect(tools).to_have_text(["Delen", "Telstaat", "Vorige slag", "Kaarten", "Menu"])


@pytest.mark.parametrize(("motion", "travels"), [("no-preference", True), ("reduce", False)])
def test_cards_sound_and_they_travel_unless_less_motion_is_asked_for(browser, club, motion, travels):
    with Room(browser, club.origin, reduced_motion=motion) as room:
        page = room.open("view=flat")
        page.evaluate(_WATCH_THE_CARDS)
        with page.expect_request("**/card-*.mp3"):
            room.deal()
        expect(page.locator(".piece.in-laid.open")).to_have_count(4)
        assert page.evaluate("moved") is travels
