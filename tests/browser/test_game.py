import re

from playwright.sync_api import expect

from tests.support.room import Room
from tests.support.server import Server


def test_a_guest_plays_a_whole_game(room):
    page = room.open()
    assert (room.phase, page.text_content("[data-target]"), room.totals()) == ("idle", "500", [0, 0])
    room.deal()
    expect(page.get_by_role("dialog", name="Continue?").get_by_role("link", name="No")).to_be_visible()

    phases = room.play_until(lambda: room.phase == "game-over")

    assert {"draw", "play", "hand-over"} <= set(phases)
    assert phases.count("play") == 8 * phases.count("hand-over")
    assert max(room.totals()) >= 500
    assert page.locator(".window .total td").all_text_contents() == [str(total) for total in room.totals()]
    room.deal()
    assert room.totals() == [0, 0]


def test_refusals_panels_language_and_every_way_of_coming_back(browser, tmp_path):
    with Server(f"sqlite:///{tmp_path / 'club.db'}") as server, Room(browser, server.origin) as room:
        page = room.open_flat()
        room.deal()
        refused, legal = '[data-card][data-legal="false"]', '[data-card][data-legal="true"]'
        room.play_until(lambda: 0 < len(room.cards(legal)) < len(room.cards()) < 8)

        def position():
            return room.phase, room.cards(), room.cards(legal), room.totals(), page.text_content(".hand-bar")

        before = position()
        page.press(refused, "Enter")
        expect(page.locator(".message")).to_have_text(re.compile("must|ondertroeven"))

        page.press('[data-panel="last-trick"]', "Enter")
        expect(page.locator(".trick img")).to_have_count(4)
        page.keyboard.press("Escape")

        for name, deal in [("Nederlands", "Delen"), ("English", "Deal")]:
            page.press('[data-panel="language"]', "Enter")
            page.get_by_role("button", name=name).press("Enter")
            expect(page.locator('[data-action="deal"]')).to_have_text(deal)
        assert position() == before

        server.kill()
        expect(page.locator(".message")).to_contain_text("connection is lost")
        assert room.cards(legal) == []
        server.start()
        page.wait_for_selector(legal)
        assert position() == before

        first_tab, page = page, room.open_flat(page=room.context.new_page())
        room.page = page
        assert position() == before
        expect(first_tab.get_by_role("dialog")).to_contain_text("taken over your seat")
        assert first_tab.locator(legal).count() == 0


def test_a_tap_on_the_card_itself_lifts_it_and_a_second_plays_it(browser, club):
    with Room(browser, club.origin, has_touch=True) as room:
        page = room.open()
        page.press('[data-panel="settings"]', "Enter")
        page.get_by_label("Lifts it first").press("Space")
        page.keyboard.press("Escape")
        room.deal()
        room.play_until(lambda: room.phase == "play")
        card = room.cards('[data-legal="true"]')[0]
        # The buttons step aside, or Chromium would snap the tap to a neighbour's instead of the room.
        page.evaluate("""() => new Promise((done) => {
          for (const button of document.querySelectorAll("[data-card]")) button.style.pointerEvents = "none";
          setTimeout(done);
        })""")
        box = page.locator(f'[data-card="{card}"]').bounding_box()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        # The keyboard's focus has lifted the card already; a tap on the wall lowers it.
        page.touchscreen.tap(300, 200)
        page.touchscreen.tap(*middle)
        assert card in room.cards('[data-legal="true"]')
        page.touchscreen.tap(*middle)
        expect(page.locator("[data-card]")).to_have_count(7)
        assert card not in room.cards()


def test_a_whole_game_of_klaberjass_that_moves_between_the_flat_table_and_the_room(room):
    page = room.open_flat("quality=low")
    page.press('[data-game="klaberjass"]', "Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Klaberjass against Cheng Yi")
    room.deal()
    phases = room.play_until(lambda: len(room.cards()) == 5)
    before = room.cards(), page.text_content(".hand-bar")
    for view, scenery in [("3D room", "canvas#stage"), ("Flat table", ".flat-table")]:
        page.press('[data-panel="settings"]', "Enter")
        with page.expect_event("load"):
            page.get_by_label(view).press("Space")
        page.wait_for_selector('[data-legal="true"]')
        assert (room.cards(), page.text_content(".hand-bar")) == before
        assert page.locator(scenery).count() == 1

    phases += room.play_until(lambda: room.phase == "game-over")

    assert {"bid", "play", "hand-over"} <= set(phases)
    assert max(room.totals()) >= 500
