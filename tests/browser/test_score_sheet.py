from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.phone import PHONE, Traffic
from tests.support.quiet_club import QuietClub
from tests.support.room import Room
from tests.support.secretary import Secretary, members, write_sheet

_IS_KEPT = "async () => Boolean(await caches.match(location.href, { ignoreVary: true }))"


def write(page, players, points):
    page.click("[data-action=next]")
    page.locator("[data-part=players] button").nth(players).click()
    page.locator("[data-part=roem]").get_by_text("+20").nth(players).click()
    page.locator("[data-part=points] input").nth(players).fill(str(points))
    page.click("[data-action=write]")


def confirm(page, side):
    page.click(f'[data-confirm="{side}"]')
    page.click("[data-action=yes]")


def test_a_sheet_outlasts_a_lost_connection_and_a_reload_and_both_pairs_confirm(browser, tmp_path):
    with (
        QuietClub(f"sqlite:///{tmp_path / 'club.db'}") as club,
        Room(browser, club.origin, service_workers="allow", **PHONE) as phone,
    ):
        secretary, other_phone, page = Secretary(club.browser(), club.database), club.browser(), phone.page
        (boom,) = secretary.found(members(4)).begin().draw(1)
        write_sheet(other_phone, boom, hands=range(1, 15), sides=())
        traffic = Traffic(page)
        page.goto(f"{club.origin}/sheets/{boom.id}")
        while not page.evaluate(_IS_KEPT):
            page.wait_for_timeout(50)
        assert traffic.bytes() < 120_000

        phone.context.set_offline(True)
        write(page, players=1, points=71)  # level with the roem, so nat
        write(page, players=0, points=90)
        confirm(page, 0)
        page.reload()
        expect(page.get_by_role("status")).to_contain_text("No connection. It is all kept on this phone")
        assert phone.totals() == [14 * 120 + 182 + 110, 14 * 62 + 72]
        assert violations(page) == []

        write_sheet(other_phone, boom, hands=[16], sides=())
        phone.context.set_offline(False)
        page.click("[data-keep=own]")
        expect(page.get_by_role("alert")).to_contain_text("confirm again")
        for side in (0, 1):
            assert secretary.evening.booms[0].result is None
            confirm(page, side)
        expect(page.get_by_role("status")).to_contain_text("The result is with the organiser")
        assert list(secretary.evening.booms[0].result.totals.points) == phone.totals() == [1972, 940]
