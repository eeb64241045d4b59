"""What a visitor sees of a full club and of a pause. The server's side of both has tests of its own."""

import json

from playwright.sync_api import expect


def test_a_full_club_can_be_tried_again_and_a_pause_holds_the_cards(room):
    routes = []

    def connect(route):
        routes.append(route)
        if len(routes) == 1:
            route.send(json.dumps({"type": "dismissed", "reason": "club-full"}))
        else:
            route.connect_to_server()

    room.page.route_web_socket("**/_room/socket*", connect)
    page = room.open_flat()
    page.get_by_role("dialog", name="The club is full").get_by_role("button", name="Try again").press("Enter")
    expect(page.get_by_role("dialog", name="Take your seat")).to_be_visible()
    room.deal()
    room.play_until(lambda: room.phase == "play")

    routes[-1].send(json.dumps({"type": "paused", "paused": True}))
    expect(page.get_by_role("alert")).to_contain_text("The game is paused")
    assert room.cards('[data-legal="true"]') == []
    routes[-1].send(json.dumps({"type": "paused", "paused": False}))
    expect(page.locator('[data-legal="true"]').first).to_be_attached()
    assert page.get_by_role("alert").count() == 0
