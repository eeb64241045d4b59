"""What a visitor sees of a full club, and of a Postgres that goes away."""

from playwright.sync_api import expect

from tests.support.phone import ON_ITS_SIDE, PHONE
from tests.support.player import Player
from tests.support.postgres import OwnPostgres
from tests.support.room import Room
from tests.support.server import Server

_LEGAL = '[data-legal="true"]'
_HIDDEN_BY_THE_NOTICE = """() => {
  const notice = document.querySelector(".notice").getBoundingClientRect();
  return [...document.querySelectorAll(".hand-bar dd, .prompt:not(.empty)")].filter((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return left < notice.right && right > notice.left && top < notice.bottom && bottom > notice.top;
  }).map((part) => part.outerHTML);
}"""


def test_a_full_club_can_be_tried_again_and_a_pause_holds_the_cards(browser):
    with (
        OwnPostgres() as postgres,
        Server(str(postgres.url), most_tables=1) as server,
        Room(browser, server.origin, **PHONE) as room,
    ):
        regular = Player(server)
        regular.connect()
        regular.new_game()
        page = room.open_flat()
        full = page.get_by_role("dialog", name="The club is full")
        expect(full).to_be_visible()
        regular.connect("?game=klaberjass")  # which frees the table
        full.get_by_role("button", name="Try again").press("Enter")
        regular.socket.close()
        expect(page.get_by_role("dialog", name="Take your seat")).to_be_visible()
        room.deal()
        room.play_until(lambda: room.phase == "play")
        cards, legal = room.cards(), room.cards(_LEGAL)

        postgres.stop("immediate")
        expect(page.get_by_role("alert")).to_contain_text("The game is paused")
        assert room.cards(_LEGAL) == []
        for viewport in (PHONE["viewport"], ON_ITS_SIDE):
            page.set_viewport_size(viewport)
            assert page.evaluate(_HIDDEN_BY_THE_NOTICE) == []
        postgres.start()
        expect(page.get_by_role("alert")).to_have_count(0)
        assert (room.cards(), room.cards(_LEGAL)) == (cards, legal)
        page.press(_LEGAL, "Enter")
        expect(page.locator("[data-card]")).to_have_count(7)
