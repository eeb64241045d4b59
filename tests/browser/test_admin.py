from playwright.sync_api import expect

from tests.support.operator import PASSWORD
from tests.support.quiet_club import QuietClub, log_in
from tests.support.room import Room


def test_double_clicks_back_and_reload_lose_no_login(browser, tmp_path):
    rows = "".join(f"Zoë;van;Dijk {letter}\n" for letter in "ABCDEFGHJK")
    upload = {
        "name": "leden.csv",
        "mimeType": "text/csv",
        "buffer": f"Wie;Erbij;Van\n{rows}".encode("cp1252"),
    }
    with (
        QuietClub(f"sqlite:///{tmp_path / 'club.db'}", admin_password=PASSWORD) as club,
        Room(browser, club.origin) as visit,
    ):
        page, logins = visit.page, visit.page.locator(".logins code")
        page.goto(f"{club.origin}/admin")
        page.get_by_label("Password").fill(PASSWORD)
        page.keyboard.press("Enter")
        page.set_input_files("[type=file]", upload)
        page.get_by_role("button", name="Import…").click()
        expect(page.get_by_role("alert")).to_contain_text("No column is headed")
        for place in range(3):
            page.locator("[name=column]").nth(place).select_option(str(place))
        page.get_by_label("From line").fill("2")
        page.get_by_role("button", name="Show again").click()
        page.get_by_role("button", name="Add 10 VIPs").dblclick(delay=20)
        expect(logins).to_have_count(10)

        page.get_by_role("link", name="Revoke…").first.click()
        page.get_by_role("button", name="Revoke").dblclick()
        expect(logins).to_have_count(9)
        page.get_by_role("link", name="New login…").click()
        page.get_by_role("button", name="New login").dblclick()
        expect(logins).to_have_count(10)
        shown = logins.all_text_contents()
        for _ in range(4):
            page.go_back()
            page.reload()

        assert logins.all_text_contents() == shown
        assert log_in(club.browser(), shown[0]).json()["name"] == "Zoë van Dijk A"
