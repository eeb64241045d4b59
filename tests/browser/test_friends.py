import json
import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.room import Room
from tests.support.server import Server
from tests.support.wiretap import Wiretap

NAMES = ["Anna", "<img src=x> {{name}}", "$t(you) & Zoë", "محمد"]

# In the page, so that several people play at once. `window.autopilot` is a selector of what to press.
AUTOPILOT = """
window.notices = new Set();
new MutationObserver(() => {
  for (const notice of document.querySelectorAll("[data-notice]")) notices.add(notice.textContent);
}).observe(document, { subtree: true, childList: true, characterData: true });
setInterval(() => window.autopilot && document.querySelector(window.autopilot)?.click(), 30);
"""
CHOICES = "[data-trump], [data-bid], [data-swap], [data-kraak=no], [data-legal=true]"
ONE_HAND = f"{CHOICES}, body:is([data-phase=draw], [data-phase=roem]) [data-action=continue]"
# A superkraak wins the game in one hand.
TO_THE_END = (
    f"{CHOICES.replace('kraak=no', 'kraak=yes')}, body:not([data-phase=game-over]) [data-action=continue]"
)


class Friend(Room):
    """Has a browser context, and so cookies and storage, of their own."""

    def __init__(self, browser, origin):
        super().__init__(browser, origin, viewport={"width": 360, "height": 640})
        self.tap = Wiretap(self.context, self.page)
        self.context.add_init_script(AUTOPILOT)
        self.skip_painting()

    def invite(self, name, path="/"):
        """Returns the query of the link."""
        page = self.open_flat(path=path)
        page.press('[data-panel="invite"]', "Enter")
        page.get_by_label("Your name").fill(name)
        page.keyboard.press("Enter")
        address, _, query = page.input_value('[name="link"]').partition("?")
        assert address == self.origin + path
        assert query.startswith("table=")
        assert "&" not in query
        return query

    def sit(self, seat, name):
        self.page.get_by_label("Your name").fill(name)
        self.page.press(f'[data-seat="{seat}"]', "Enter")
        expect(self.page.locator(".chair.own")).to_have_attribute("data-seat", str(seat))

    def plays(self, choices):
        self.page.evaluate("(choices) => { window.autopilot = choices }", choices)

    def reaches(self, phase):
        expect(self.page.locator("body")).to_have_attribute("data-phase", phase)

    def proceed(self):
        self.page.press('[data-action="continue"]', "Enter")

    def has_noticed(self, words):
        self.page.wait_for_function("(words) => [...notices].some((text) => text.includes(words))", arg=words)

    def marks(self):
        return self.page.eval_on_selector_all("[data-fair]", "(all) => all.map((each) => each.dataset.fair)")


@pytest.fixture
def friends(browser):
    with ExitStack() as stack:
        yield lambda server, count: [
            stack.enter_context(Friend(browser, server.origin)) for _ in range(count)
        ]


def test_four_friends_play_a_game_and_none_is_sent_what_they_may_not_know(friends, club):
    *table, fifth = friends(club, 5)
    host, *guests = table
    link = host.invite(NAMES[0])
    for guest, seat in zip(guests, (3, 2, 3), strict=True):
        guest.open_flat(link)
        guest.sit(seat, NAMES[table.index(guest)])
        if guest is guests[0]:
            guest.sit(1, NAMES[1])
        assert guest.page.locator('[data-action="continue"]').count() == 0
    expect(host.page.locator(".chair bdi")).to_have_text(NAMES)
    expect(fifth.open_flat(link).get_by_role("dialog")).to_contain_text("Every chair is taken")
    fifth.page.press('[data-action="watch"]', "Enter")
    expect(fifth.page.get_by_role("dialog")).to_contain_text("You are watching")

    host.proceed()
    host.reaches("draw")
    expect(host.page.locator("[data-watchers]")).to_have_text("1")
    for friend in table:
        expect(friend.page.locator("[data-fair]")).to_have_accessible_name("Fair draw, checked")
    host.proceed()
    expect(host.page.get_by_role("dialog")).to_contain_text("Waiting for the others")
    expect(guests[0].page.locator('[data-ready="true"]')).to_have_text("Anna")
    for friend in table:
        friend.plays(ONE_HAND)
    for seat, friend in enumerate(table):
        friend.reaches("hand-over")
        totals, page = friend.totals(), friend.page
        ours_first = [str(totals[seat % 2]), str(totals[1 - seat % 2])]
        assert page.locator(".score dt").all_text_contents() == ["Wij", "Zij"]
        assert page.locator(".score dd").all_text_contents() == ours_first
        assert page.locator(".ledger .total td").all_text_contents() == ours_first
        plates = [name.strip("\u2068\u2069") for name in page.locator(".plate .name").all_text_contents()]
        assert plates == NAMES[seat + 1 :] + NAMES[:seat]
        assert friend.marks() == ["fair"]
        assert len(friend.tap.updates()[-1]["proof"]["salts"]) == 4
        friend.plays(None)

    expect(fifth.page.locator(".hands-as-played .chip")).to_have_count(32)
    assert (fifth.cards(), fifth.page.locator('[data-action="continue"]').count()) == ([], 0)

    # One loses the connection and comes back; another leaves, returns by the Back button, and sits again.
    guests[1].page.goto("about:blank")
    host.has_noticed(f"{NAMES[2]} has dropped out")
    guests[1].open_flat(link)
    guests[2].page.press('[data-panel="table"]', "Enter")
    guests[2].page.press('[data-action="leave"]', "Enter")
    expect(guests[2].page.get_by_role("dialog")).to_contain_text("Take your seat")
    host.has_noticed("has left the table")
    expect(host.page.locator(".plate .name").last).to_have_text("Tesla Volt")
    host.proceed()
    host.page.press('[data-panel="last-trick"]', "Enter")
    for friend in guests[:2]:
        friend.proceed()
    expect(host.page.locator("[data-card]")).to_have_count(8)
    expect(host.page.locator('[data-panel="last-trick"]')).to_have_attribute("aria-expanded", "false")
    guests[2].page.go_back()
    guests[2].proceed()
    guests[2].has_noticed("You join at the next deal")
    host.has_noticed("joins at the next deal")
    assert guests[2].cards() == []

    for friend in table:
        friend.plays(TO_THE_END)
    for seat, friend in enumerate(table):
        friend.reaches("game-over")
        winner = friend.tap.updates()[-1]["view"]["winner"]
        expect(friend.page.locator(".window h2")).to_have_text(
            "You have won!" if seat % 2 == winner else "You have lost"
        )
        friend.plays(None)
    assert set(host.marks()) == {"fair"}
    assert guests[2].marks()[:2] == ["fair", "partial"]
    for friend in table:
        friend.proceed()
    for friend in table:
        friend.reaches("draw")
        assert friend.totals() == [0, 0]

    assert len(fifth.tap.updates()) > 64
    assert fifth.tap.leaks(club.database_url, None) == []
    for seat, friend in enumerate(table):
        assert len(friend.tap.updates()) > 64
        assert {"/", "/api/me"} <= {path for path, _ in friend.tap.bodies}
        assert friend.tap.leaks(club.database_url, seat) == []
    assert host.tap.leaks(club.database_url, seat=2), "the check cannot fail"
    assert "update" not in {json.loads(frame)["type"] for frame in fifth.tap.frames}


def test_in_klaberjass_a_computer_stands_in_for_the_absent_and_the_idle(friends, tmp_path):
    with Server(f"sqlite:///{tmp_path / 'club.db'}", patience_seconds=2) as server:
        host, guest = friends(server, 2)
        link = host.invite("Anna", "/klaberjass")
        # The table decides the game, whichever page the link is opened on.
        guest.open_flat(link)
        guest.sit(1, "Bram")
        host.proceed()
        guest.reaches("draw")
        assert guest.page.locator(".score dt").all_text_contents() == ["You", "Anna"]

        host.plays(f"{ONE_HAND}, [data-action=back]")
        guest.has_noticed("Still there?")
        host.has_noticed("Waiting for Bram")
        host.reaches("hand-over")
        expect(guest.page.locator('[data-notice="replaced"]')).to_be_visible()
        expect(host.page.locator(".plate small")).to_have_text("computer stands in")
        guest.page.press('[data-action="back"]', "Enter")
        expect(host.page.locator(".plate small")).to_have_count(0)

        guest.page.goto("about:blank")
        host.has_noticed("Bram has dropped out. A computer player takes over in")
        expect(host.page.locator(".plate small")).to_have_text("computer stands in")
        guest.open_flat(link)
        expect(host.page.locator(".plate small")).to_have_count(0)

        assert "failed" not in host.marks() + guest.marks()
        for seat, friend in enumerate((host, guest)):
            assert friend.tap.leaks(server.database_url, seat) == []


def test_a_deal_that_both_pass_is_checked_and_dealt_afresh(friends, club):
    both = host, guest = friends(club, 2)
    guest.open_flat(host.invite("Anna", "/klaberjass"))
    guest.sit(1, "Bram")
    host.proceed()
    for friend in both:
        friend.plays("[data-bid=pass], body[data-phase=draw] [data-action=continue]")
    for friend in both:
        expect(friend.page.get_by_role("dialog", name="All passed")).to_be_visible()
        assert friend.marks() == ["fair"]
        friend.plays(None)
    for friend in both:
        friend.proceed()
    guest.reaches("bid")


def test_a_latecomer_takes_a_computers_chair_under_a_remembered_name_and_gets_no_tip(friends, club):
    host, late = friends(club, 2)
    link = host.invite("Anna")
    host.proceed()
    host.reaches("draw")
    host.proceed()
    expect(host.page.locator("[data-card]")).to_have_count(8)
    host.play_until(lambda: host.phase == "play")
    assert host.page.locator('[data-action="tip"]').count() == 0

    page = late.open_flat(link)
    late.proceed()
    expect(page.locator('[name="name"]:invalid')).to_be_focused()
    page.keyboard.type("Bram")
    page.reload()
    expect(page.get_by_label("Your name")).to_have_value("Bram")
    late.proceed()
    late.reaches("play")
    assert late.cards() == []
    host.plays(ONE_HAND)
    late.reaches("hand-over")
    expect(host.page.locator(".plate .name").first).to_have_text("Bram")
    assert late.tap.leaks(club.database_url, 1) == []


def test_a_window_stays_where_it_is_when_a_notice_passes(friends, club):
    host, guest = friends(club, 2)
    guest.open_flat(host.invite("Anna"))
    guest.sit(1, "Bram")
    host.proceed()
    host.reaches("draw")
    window, notice = host.page.get_by_role("dialog"), host.page.locator("[data-notice=chairs]")
    expect(notice).to_have_count(0)
    host.page.press('[data-panel="sheet"]', "Enter")
    clear = window.bounding_box()
    guest.page.press('[data-action="leave"]', "Enter")
    expect(notice).to_be_visible()
    host.page.wait_for_function("(y) => document.querySelector('.window').offsetTop > y + 1", arg=clear["y"])
    lowered = window.bounding_box()
    expect(notice).to_have_count(0)
    host.page.wait_for_function("() => document.documentElement.style.getPropertyValue('--notices') == '0px'")
    assert window.bounding_box() == lowered

    for _ in range(2):
        host.page.press('[data-panel="sheet"]', "Enter")
    assert window.bounding_box() == clear


def test_the_link_goes_to_the_share_sheet_and_is_copied_even_over_plain_http(friends, club):
    (host,) = friends(club, 1)
    # Headless Chromium has no share sheet, and counts the loopback address as secure.
    host.context.add_init_script("""
      navigator.share = async (what) => { window.shared = what };
      delete Navigator.prototype.clipboard;
    """)
    link, page = f"{club.origin}/?{host.invite('Anna')}", host.page
    page.get_by_role("button", name="Share").click()
    assert page.evaluate("shared.url") == link
    page.click('[data-copy="link"]')
    expect(page.locator('[data-copy="link"]')).to_have_text("Copied")
    page.evaluate("document.body.append(Object.assign(document.createElement('input'), { id: 'chat' }))")
    page.press("#chat", "ControlOrMeta+V")
    expect(page.locator("#chat")).to_have_value(link)


def test_a_dead_link_leads_to_ones_own_game(room):
    page = room.open_flat("table=long-gone")
    page.get_by_role("dialog", name="This table is not here").get_by_role("button").press("Enter")
    expect(page.get_by_role("dialog", name="Take your seat")).to_be_visible()
    assert "table=" not in page.url


def test_the_host_arranges_the_table_and_a_friend_moves_to_another_device(friends, club):
    host, bram, phone = friends(club, 3)
    link = host.invite("Anna")
    page = bram.open_flat(link)
    expect(page.locator(".chair small")).to_have_text(
        ["at the table", "Play against Anna", "Play with Anna", "Play against Anna"]
    )
    page.get_by_label("Your name").fill("You")
    page.get_by_role("button", name="Sit down as Anna\u2019s opponent").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("already in use")
    bram.sit(1, "Bram")
    expect(page.get_by_role("dialog")).to_contain_text("The game starts when the host says so")

    host.page.press('[data-panel="host"]', "Enter")
    host.page.get_by_label("Where Bram sits").select_option(label="my maat")
    host.page.press(".house-fold summary", "Enter")
    host.page.check('[name="trumping"][value="rotterdam"]', force=True)
    expect(page.locator(".chair.own")).to_have_attribute("data-seat", "2")
    expect(page.locator(".terms")).to_contain_text("Rotterdams")

    page.route("**/_room/transfer", lambda route: route.abort(), times=1)
    page.press('[data-panel="transfer"]', "Enter")
    page.press('[data-action="retry"]', "Enter")
    phone.page.goto(page.input_value('[name="transfer"]') + "&view=flat&tempo=instant")
    phone.page.get_by_role("button", name="Go on here").press("Enter")
    expect(phone.page.locator(".chair.own")).to_contain_text("Bram")
    expect(phone.page.get_by_label("Your name")).to_have_value("Bram")
    expect(page.get_by_role("dialog")).to_contain_text("You no longer have a chair here")

    # The home page in a second tab lists the table, and takes nobody's seat until they go there.
    home = phone.open_flat(page=phone.context.new_page())
    expect(home.locator("[data-own-table]")).to_have_text("Klaverjassen with Anna")
    expect(phone.page.locator(".chair.own")).to_be_visible()
    home.press("[data-own-table]", "Enter")
    expect(home.locator(".chair.own")).to_contain_text("Bram")

    host.page.press('[data-release="2"]', "Enter")
    host.page.press('[data-action="remove"]', "Enter")
    expect(home.get_by_role("dialog")).to_contain_text("closed this table to newcomers")
    host.proceed()
    expect(host.page.locator(".particulars")).to_contain_text("closed this table to newcomers")


def test_a_turn_shows_in_the_tab_the_screen_stays_on_and_a_chime_comes_before_a_stand_in(friends, tmp_path):
    with Server(f"sqlite:///{tmp_path / 'club.db'}", patience_seconds=19) as server:
        host, guest = friends(server, 2)
        guest.context.add_init_script("""
          Object.assign(window, { locks: 0, tones: 0 });
          const release = () => { locks -= 1 };
          WakeLock.prototype.request = async () => { locks += 1; return { release } };
          OscillatorNode.prototype.start = () => { tones += 1 };
          OscillatorNode.prototype.stop = () => {};
        """)
        page = guest.open_flat(host.invite("Anna"))
        guest.sit(1, "Bram")
        assert (page.title(), page.evaluate("[locks, tones]")) == ("Klaverjassen · Solaro Games", [0, 0])
        host.proceed()
        host.reaches("draw")
        host.proceed()
        expect(page).to_have_title("● Your turn · Klaverjassen · Solaro Games")
        page.wait_for_function("() => locks === 1 && tones === 2")
        left = "parseInt(document.querySelector('[role=timer]').textContent)"
        page.wait_for_function(f"() => {left} <= 15")
        page.press('[data-action="still-here"]', "Enter")
        page.wait_for_function(f"() => {left} > 16")
        page.press('[data-action="leave"]', "Enter")
        page.wait_for_function("() => locks === 0")


def test_friends_choose_different_figures_and_the_browser_remembers(friends, club):
    host, guest = friends(club, 2)
    link = host.invite("Anna")
    expect(host.page.get_by_label("Young man in a gold T-shirt")).to_be_checked()
    host.page.get_by_label("Young woman with red hair").press("Space")
    expect(guest.open_flat(link).get_by_label(re.compile("red hair.*chosen by.*Anna"))).to_be_disabled()
    guest.page.get_by_label("Man with a moustache").press("Space")
    guest.sit(2, "Bert")
    expect(host.page.get_by_label(re.compile("moustache.*chosen by.*Bert"))).to_be_disabled()
    host.page.wait_for_function(
        "() => [...document.querySelectorAll('.portrait')].filter((each) => each.naturalWidth).length === 8"
    )
    guest.invite("Bert")
    expect(guest.page.get_by_label("Man with a moustache")).to_be_checked()
