"""A network that falls silent, as in a tunnel: nothing fails, and nothing arrives."""

import pytest
from playwright.sync_api import expect

LONG_ENOUGH_MS = 21_000  # to give up on a request, or on a connection


class Network:
    def __init__(self, room):
        self.is_cut = False
        self._page = room.page
        self._held = []
        room.page.clock.install()
        room.page.route("**/*", lambda route: self._held.append(route) if self.is_cut else route.continue_())
        room.page.route_web_socket("**/_room/socket*", self._relay)

    def _relay(self, socket):
        if self.is_cut:
            socket.close()
        else:
            server = socket.connect_to_server()
            socket.on_message(lambda text: self.is_cut or server.send(text))
            server.on_message(lambda text: self.is_cut or socket.send(text))

    def wait_until_noticed(self):
        for _ in range(2):  # a ping, and the wait for its answer
            self._page.clock.fast_forward(LONG_ENOUGH_MS)
        expect(self._page.locator(".prompt")).to_contain_text("The connection is lost")

    def mend(self):
        self.is_cut = False
        for route in self._held:
            route.abort()
        self._page.clock.run_for(LONG_ENOUGH_MS // 3)
        self._page.clock.fast_forward(LONG_ENOUGH_MS)


@pytest.fixture
def network(room):
    return Network(room)


def test_windows_that_fetch_can_be_closed_give_up_and_recover_by_themselves(room, network):
    page = room.open_flat()
    room.deal()
    room.play_until(lambda: room.phase == "hand-over")
    window = page.get_by_role("dialog")
    network.is_cut = True
    network.wait_until_noticed()

    for opener in ("[data-panel=scoreboard]", "[data-panel=handbook]", "[data-action=review]"):
        page.press(opener, "Enter")
        expect(window.get_by_role("status").last).to_contain_text("…")
        expect(window.locator(".close svg")).to_be_visible()
        page.evaluate("new Promise((done) => setTimeout(done, 200))")  # it asks once it has been painted
        page.clock.fast_forward(LONG_ENOUGH_MS)
        expect(window.get_by_role("alert")).to_be_visible()
        expect(window.get_by_role("button", name="Try again")).to_be_visible()
        if "review" not in opener:
            window.get_by_role("button", name="Close").press("Enter")

    network.mend()
    expect(page.locator(".open-table .piece.in-fan.open")).to_have_count(32)
    expect(window.get_by_role("alert")).to_have_count(0)


def test_dealing_afresh_says_that_it_did_not_get_through_and_can_be_asked_again(room, network):
    page = room.open_flat()
    room.deal()
    room.play_until(lambda: room.phase == "play")
    notice, afresh = page.locator("[data-notice=undelivered]"), page.get_by_role("button", name="Deal afresh")
    network.is_cut = True
    page.press("[data-action=deal]", "Enter")
    afresh.press("Enter")
    network.wait_until_noticed()
    expect(notice).to_contain_text("may not have got through")

    page.press("[data-action=deal]", "Enter")
    afresh.press("Enter")
    expect(notice).to_contain_text("did not get through")
    network.mend()
    expect(notice).to_contain_text("The connection is back")
    assert room.phase == "play"
    afresh.press("Enter")
    expect(page.locator("body")).to_have_attribute("data-phase", "draw")
    expect(notice).to_have_count(0)
    expect(page.locator("[data-fair]")).to_have_attribute("data-fair", "fair")


def test_leaving_waits_until_the_table_has_heard_it(room, network):
    page = room.open_flat()
    page.press("[data-panel=invite]", "Enter")
    page.get_by_label("Your name").fill("Anna")
    page.keyboard.press("Enter")
    expect(page.locator(".chair.own")).to_be_visible()
    notice = page.locator("[data-notice=undelivered]")
    network.is_cut = True
    page.press("[data-action=leave]", "Enter")
    network.wait_until_noticed()
    expect(notice).to_contain_text("may not have got through")
    assert "table=" in page.url

    network.mend()
    expect(notice).to_contain_text("The connection is back")
    page.press("[data-action=leave]", "Enter")
    expect(page.get_by_role("dialog", name="Take your seat")).to_be_visible()
    expect(page.locator("[data-own-table], [data-notice]")).to_have_count(0)
