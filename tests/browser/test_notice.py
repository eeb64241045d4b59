from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.phone import NO_WEBGL, PHONE, Traffic
from tests.support.room import Room

_LAPTOP_GPU = "ANGLE (Intel, Intel(R) UHD Graphics 620 (0x00005917) Direct3D11 vs_5_0 ps_5_0, D3D11)"


def with_gpu(room, name):
    room.context.add_init_script(f"""{{
      const {{ getParameter }} = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getParameter = function (which) {{
        return which === 0x9246 ? {name!r} : getParameter.call(this, which);
      }};
    }}""")


def sets_out_for_the_room(room, going):
    """Stops at the room's script: drawing the room is for other tests."""
    room.context.route("**/assets/stage-*.js", lambda _: None)
    with room.page.expect_request("**/assets/stage-*.js"):
        going()
    expect(room.page.locator(".curtain progress")).to_be_visible()


def test_a_phone_gets_a_light_notice_in_its_language_and_may_insist(browser, club):
    with Room(browser, club.origin, **PHONE, locale="nl") as phone:
        traffic = Traffic(phone.context)
        page = phone.open("")
        page.wait_for_load_state("networkidle")
        assert phone.phase == "notice"
        expect(page.get_by_role("alert")).to_contain_text("telefoon")
        expect(page.get_by_role("link", name="Terug naar")).to_be_in_viewport(ratio=1)
        expect(page.locator("video")).to_be_in_viewport(ratio=1)
        assert 50_000 < traffic.bytes() < 300_000
        assert traffic.of_the_room() == []
        assert [each.url for each in traffic.requests if each.resource_type == "media"] == []

        sets_out_for_the_room(phone, page.get_by_role("button", name="Toch de club in 3D proberen").tap)
        page.get_by_role("button", name="Speel aan de platte tafel").tap()
        expect(page.locator(".flat-table")).to_be_visible()


@pytest.mark.parametrize("query", ["", "quality=low"])
def test_without_webgl_there_is_the_flat_table_but_no_room_to_try(room, query):
    room.context.add_init_script(NO_WEBGL)
    traffic = Traffic(room.context)
    page = room.open(query)
    assert (room.phase, traffic.of_the_room()) == ("notice", [])
    expect(page.get_by_role("alert")).to_contain_text("WebGL 2")
    expect(page.get_by_role("button")).to_have_text(["Play at the flat table"])


def test_the_gpu_is_looked_up_in_our_own_copy_of_the_list(room):
    with_gpu(room, "Mali-T720")
    expect(room.open("").get_by_role("alert")).to_contain_text("would stutter")
    expect(room.page.get_by_role("button", name="Try the room anyway")).to_be_visible()


def test_a_narrow_window_on_a_laptop_gets_the_room(browser, club):
    sizes = {"viewport": {"width": 360, "height": 700}, "screen": {"width": 1366, "height": 768}}
    with Room(browser, club.origin, **sizes) as room:
        with_gpu(room, _LAPTOP_GPU)
        sets_out_for_the_room(room, lambda: room.page.goto(club.origin))


def test_an_invitation_leads_through_the_notice_to_a_chair_and_the_choice_is_remembered(browser, club, room):
    host = room.open_flat()
    host.click('[data-panel="invite"]')
    host.get_by_role("textbox").fill("Anna")
    host.keyboard.press("Enter")
    (token,) = parse_qs(urlsplit(host.input_value('[name="link"]')).query)["table"]
    with Room(browser, club.origin, **PHONE) as phone:
        page = phone.open(f"table={token}")
        page.get_by_role("link", name="Deutsch").tap()
        expect(page.locator(".invitation")).to_have_text("Du bist an einen Tisch eingeladen.")
        page.get_by_role("button", name="Setz dich dazu").tap()
        expect(page.get_by_role("dialog")).to_contain_text("Anna")
        assert parse_qs(urlsplit(page.url).query) == {"table": [token], "lang": ["de"]}

        phone.open("")
        assert phone.phase == "idle"
        expect(page.locator(".flat-table")).to_be_visible()
