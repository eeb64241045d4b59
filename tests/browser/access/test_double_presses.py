"""The tail of a person's gesture does nothing, and every press of a script counts."""

import time

import pytest
from playwright.sync_api import expect

from klaverjas.rules.actions import Play
from tests.support.phone import PHONE
from tests.support.room import Room
from tests.support.saved_games import leave_game

_LEGAL = '[data-legal="true"]'
_CONTINUE = '[data-action="continue"]'
# So that the next card lies under the pointer, whatever the layout and the deal.
_ON_ONE_SPOT = f"{_LEGAL} {{ transform: translate(100px, 250px) !important }}"

# The page's clock stands still between two presses, however long a crowded machine takes over them.
_HOLD_THE_CLOCK = """() => {
  const [now, later, held] = [performance.now(), setTimeout, new Map()];
  const cancel = clearTimeout;
  performance.now = () => now;
  window.setTimeout = (act, ms) => {
    const id = later(ms >= 400 ? () => {} : act, ms);
    if (ms >= 400) held.set(id, act);
    return id;
  };
  window.clearTimeout = (id) => held.delete(id) || cancel(id);
  window.releaseTheClock = () => {
    delete performance.now;
    Object.assign(window, { setTimeout: later, clearTimeout: cancel });
    for (const act of held.values()) act();
  };
}"""


def at_first_card(game, _):
    return game.phase == "play" and game.turn == 0


def at_last_card(game, rest):
    return game.turn == 0 and len(rest) <= 4 and isinstance(rest[0], Play)


def spot_on(page, selector):
    """Near the top left, where a card of a fan is not covered."""
    box = page.locator(selector).first.bounding_box()
    return box["x"] + 12, box["y"] + 16


class Mouse:
    def __init__(self, page):
        self.mouse = page.mouse

    def press(self, spot, count):
        self.mouse.move(*spot)
        self.mouse.down(click_count=count)
        self.mouse.up(click_count=count)


class Finger:
    """Its touches last 60 ms, and by their time stamps the second comes 120 ms after the first."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)

    def press(self, spot, count):
        self.at = time.time() if count == 1 else self.at + 0.18
        points = [{"x": spot[0], "y": spot[1] + 3 * count}]
        for kind, touched, delay in [("touchStart", points, 0), ("touchEnd", [], 0.06)]:
            event = {"type": kind, "touchPoints": touched, "timestamp": self.at + delay}
            self.session.send("Input.dispatchTouchEvent", event)


def restyle(page, rule):
    """The page's content security policy refuses a style element."""
    page.evaluate(
        """(rule) => {
          document.adoptedStyleSheets = [new CSSStyleSheet()];
          document.adoptedStyleSheets[0].replaceSync(rule);
        }""",
        rule,
    )


def cards_sent_by(page):
    """Grows with every card that the page sends to the server."""
    sent = []

    def note(frame):
        if '"card"' in frame:
            sent.append(frame)

    page.on("websocket", lambda socket: socket.on("framesent", note))
    return sent


@pytest.mark.parametrize(
    ("hand", "device", "query"),
    [(Mouse, {}, "view=flat"), (Finger, PHONE, "view=flat"), (Mouse, {}, "quality=low")],
    ids=["click", "tap", "room"],
)
def test_a_double_press_plays_one_card(browser, club, hand, device, query):
    with Room(browser, club.origin, **device) as room:
        leave_game(room, club, at_first_card)
        sent = cards_sent_by(room.page)
        page = room.open(f"{query}&tempo=instant")
        if query != "view=flat":
            restyle(page, "[data-card] { pointer-events: none !important }")
            page.wait_for_function(f"document.querySelector('{_LEGAL}').getBoundingClientRect().x > 0")
        else:
            restyle(page, _ON_ONE_SPOT)
        pointer = hand(page)
        first = spot_on(page, _LEGAL)
        pointer.press(first, 1)
        expect(page.locator("[data-card]")).to_have_count(7)
        page.wait_for_selector(_LEGAL)
        second = spot_on(page, _LEGAL)

        pointer.press(second, 2)
        page.wait_for_timeout(700)
        assert (len(sent), len(room.cards())) == (1, 7)

        pointer.press(second, 1)
        expect(page.locator("[data-card]")).to_have_count(6)


def test_a_double_click_on_deal_sit_down_or_remove_does_nothing_more(browser, club, room):
    page = room.open_flat()
    spot = spot_on(page, '[data-action="deal"]')
    Mouse(page).press(spot, 1)
    expect(page.locator("body")).to_have_attribute("data-phase", "draw")
    Mouse(page).press(spot_on(page, '[data-action="deal"]'), 2)
    assert "window=" not in page.url

    # Asked on purpose, the question offers the answer that keeps the game.
    page.click('[data-action="deal"]')
    expect(page.get_by_role("button", name="Play on")).to_be_focused()
    page.click('[data-panel="invite"]')
    page.get_by_label("Your name").fill("Anna")
    page.click(_CONTINUE)
    invitation = page.input_value('[name="link"]').partition("?")[2]

    with Room(browser, club.origin) as friend:
        page = friend.open_flat(invitation)
        page.get_by_label("Your name").fill("Bert")
        Mouse(page).press(spot_on(page, _CONTINUE), 1)
        page.wait_for_selector(".chair.own")
        Mouse(page).press(spot_on(page, '[data-action="leave"]'), 2)
        assert invitation in page.url
        expect(page.locator('[data-action="leave"]')).not_to_be_focused()

        host = room.page
        host.click('[data-panel="host"]')
        Mouse(host).press(spot_on(host, "[data-release]"), 1)
        expect(host.get_by_role("button", name="No", exact=True)).to_be_focused()
        Mouse(host).press(spot_on(host, '[data-action="remove"]'), 2)
        host.keyboard.press("Enter")
        expect(host.locator("[data-release]")).to_be_visible()
        expect(host.get_by_role("dialog")).to_be_focused()
        expect(page.locator(".chair.own")).to_be_visible()

        for toggle, result in [
            (".door:has([name=closed])", "[name=closed]:checked"),
            (".house-fold summary", ".house-fold[open]"),
        ]:
            Mouse(host).press(spot_on(host, toggle), 1)
            host.wait_for_selector(result)
            Mouse(host).press(spot_on(host, toggle), 2)
            assert host.locator(result).count() == 1


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_second_or_held_key_skips_no_window_and_starts_no_game(room, club, key):
    leave_game(room, club, at_last_card)
    page = room.open_flat()
    page.focus(_LEGAL)
    page.evaluate(_HOLD_THE_CLOCK)
    page.keyboard.press(key)
    expect(page.locator("body")).to_have_attribute("data-phase", "hand-over")
    page.keyboard.down(key)
    page.evaluate("releaseTheClock()")
    expect(page.locator(_CONTINUE)).to_be_focused()
    page.keyboard.down(key)  # It is still down, so this is the keyboard's repeat.
    page.keyboard.up(key)
    assert room.phase == "hand-over"

    page.keyboard.press(key)
    expect(page.locator("body")).to_have_attribute("data-phase", "game-over")
    page.keyboard.press(key)
    expect(page.get_by_role("dialog")).to_be_focused()

    page.evaluate(_HOLD_THE_CLOCK)
    page.press('[data-action="deal"]', key)
    expect(page.locator("body")).to_have_attribute("data-phase", "draw")
    page.keyboard.press(key)
    assert "window=" not in page.url
    page.evaluate("releaseTheClock()")
    expect(page.locator(_CONTINUE)).to_be_focused()


def test_every_press_of_a_script_counts_however_soon_and_on_the_same_spot(browser, club):
    with Room(browser, club.origin, **PHONE) as room:
        leave_game(room, club, at_first_card)
        page = room.open_flat()
        card = page.locator(_LEGAL).last
        index = {"x": 12, "y": 16}
        presses = [
            lambda: card.tap(position=index),
            lambda: card.click(position=index),
            lambda: card.evaluate("(button) => button.click()"),
            lambda: card.press("Enter"),
        ]
        restyle(page, _ON_ONE_SPOT)
        page.evaluate(_HOLD_THE_CLOCK)
        page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 })")
        for played, press in enumerate([each for each in presses for _ in range(2)], 1):
            press()
            expect(page.locator("[data-card]")).to_have_count(8 - played)

        page.click(_CONTINUE)
        expect(page.locator("body")).not_to_have_attribute("data-phase", "hand-over")

        page.context.clear_cookies()
        room.open_flat()
        page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 })")
        page.tap('[data-action="deal"]', position=index)
        expect(page.locator("body")).to_have_attribute("data-phase", "draw")
        page.tap('[data-action="deal"]', position=index)
        expect(page.get_by_role("button", name="Play on")).to_be_visible()
