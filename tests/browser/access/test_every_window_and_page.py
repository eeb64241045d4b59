"""axe finds nothing, and a browser's translator is kept from cards, names and scores."""

import pytest
from sqlalchemy import update

from klaverjas.handbook.chapters import EMBLEMS
from klaverjas.results import ratings
from klaverjas.review import kept
from klaverjas.settings import Settings
from klaverjas.store.schema import games
from tests.support import people
from tests.support.axe import violations
from tests.support.operator import PASSWORD
from tests.support.phone import PHONE
from tests.support.quiet_club import QuietClub
from tests.support.room import Room
from tests.support.windows import LONG_NAMES, tour

_SETTINGS = Settings()
_NAMES = [
    _SETTINGS.west_name,
    _SETTINGS.partner_name,
    _SETTINGS.east_name,
    *(name[:20] for name in LONG_NAMES),
]

_TRANSLATABLE = """(names) => {
  const found = [...document.querySelectorAll(".chip, [data-card], img:not([alt=''])")];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: holder } = texts.currentNode;
    // The handbook is there to be read in any language, with the names in its sentences.
    if (holder.closest(".handbook")) continue;
    const isScore = holder.closest("td, dd, b") && /^\\P{L}*\\d\\P{L}*$/u.test(data);
    if (isScore || names.some((name) => data.includes(name))) found.push(holder);
  }
  return found.filter((it) => it.translate).map((it) => `translatable: ${it.outerHTML.slice(0, 160)}`);
}"""


def faults(page, names=_NAMES):
    return violations(page) + page.evaluate(_TRANSLATABLE, names)


def report(found):
    """Each fault once, with the first place that has it."""
    places = {fault: place for place, its_faults in reversed(found.items()) for fault in its_faults}
    return "\n".join(f"{place}: {fault}" for fault, place in places.items())


def test_every_window(browser, club):
    """On a phone, where targets are smallest and most has to scroll."""
    with Room(browser, club.origin, **PHONE) as phone:
        found = {stop.name: faults(phone.page) for stop in tour(phone, club)}
    assert not report(found), report(found)


def test_the_checks_pass_a_wide_table_and_find_what_they_look_for(room):
    page = room.open_flat()
    assert faults(page) == []
    page.evaluate("""() => {
      document.querySelector(".top-bar").translate = true;
      document.querySelector(".window").append(document.createElement("button"));
    }""")
    assert {fault.partition(":")[0] for fault in faults(page)} >= {"button-name", "translatable"}


@pytest.fixture(scope="module")
def quiet_club(tmp_path_factory):
    address = f"sqlite:///{tmp_path_factory.mktemp('pages') / 'club.db'}"
    with QuietClub(address, admin_password=PASSWORD, member_secret="s" * 40) as club:
        people.add_score(club.database, people.add_vip(club.database, LONG_NAMES[0]), 1600, 900, club.now)
        yield club


def test_every_page(browser, quiet_club):
    pages = ["games", "film", "credits", "sheet", "scoreboard", "scoreboard?month=2001-01"]
    pages += ["handbook", "handbook?q=roem", "handbook?q=xyzzy", *(f"handbook/{slug}" for slug in EMBLEMS)]
    pages += ["nowhere", "scoreboard?month=never", "member?token=spoilt"]
    found = {}
    with Room(browser, quiet_club.origin) as visit:
        for path in pages:
            visit.page.goto(f"{quiet_club.origin}/{path}")
            found[path] = faults(visit.page)
    with Room(browser, quiet_club.origin, **PHONE) as phone:
        found["notice"] = faults(phone.open(""))
        phone.context.route("**/assets/stage-*.js", lambda _: None)
        phone.page.click('[data-view="room"]')
        phone.page.wait_for_selector(".curtain")
        found["curtain"] = faults(phone.page)
    assert not report(found), report(found)


def test_every_page_of_the_record(browser, quiet_club):
    database, found = quiet_club.database, {}
    with Room(browser, quiet_club.origin, **PHONE) as phone:
        phone.page.goto(f"{quiet_club.origin}/me")
        found["no games"] = faults(phone.page)
        player = people.guest_in(database, {it["name"]: it["value"] for it in phone.context.cookies()})
        game = people.play(database, player, rated=True)
        with database.begin() as connection:
            connection.execute(update(games).filter_by(id=game.game_id).values(pars=[[20, 0]]))
            ratings.settle(connection, game.game_id, [(20, 0)])
            for hand in range(1, len(game.game.sheet) + 1):
                kept.save(connection, player, (game.game_id, 0, hand), [])
        for path in ("me", f"me/games/{game.game_id}", "me/erase", "ladder"):
            phone.page.goto(f"{quiet_club.origin}/{path}?lang=de")
            found[path] = faults(phone.page)
            assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
    assert not report(found), report(found)


def test_every_page_of_the_admin(browser, quiet_club):
    found = {}
    with Room(browser, quiet_club.origin) as visit:
        page = visit.page

        def press(role, name):
            with page.expect_navigation():
                page.get_by_role(role, name=name, exact=True).first.click()
            found[f"after {name} {len(found)}"] = faults(page)

        page.goto(f"{quiet_club.origin}/admin")
        for password in ("wrong", PASSWORD):
            page.get_by_label("Password").fill(password)
            press("button", "Log in")
        members = f"Naam\n{LONG_NAMES[1]}\n{LONG_NAMES[0]}\n".encode()
        page.set_input_files("[type=file]", {"name": "leden.csv", "mimeType": "text/csv", "buffer": members})
        press("button", "Import…")
        press("button", "Add 1 VIP")
        for link in ("Rename…", "Revoke…", "Remove…"):
            press("link", link)
            page.go_back()
        page.fill("[name=person]", "nobody")
        press("button", "Export")
    assert not report(found), report(found)
