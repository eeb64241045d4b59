import json
import re

import pytest
from playwright.sync_api import expect

from klaverjas.handbook.examples import examples
from tests.support.recipe import RECIPE, dealt_by_recipe, run_recipe
from tests.support.wiretap import Wiretap


@pytest.fixture
def room(room):
    room.skip_painting()
    return room


def copied_values(room):
    room.page.locator("[data-fair]").first.press("Enter")
    field = room.page.locator('[name="proof"]')
    field.wait_for(state="attached")
    expect(field).to_be_hidden()
    room.page.get_by_text("Check it yourself").press("Enter")
    expect(field).to_be_visible()
    return room.page.input_value('[name="proof"]')


def play_a_hand(room):
    room.play_until(lambda: room.phase == "play")
    room.play_until(lambda: room.phase == "hand-over")


def test_a_deal_is_checked_across_a_reload_and_the_documented_recipe_agrees(room):
    tap = Wiretap(room.context, room.page)
    room.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page = room.open_flat()
    page.evaluate(
        """localStorage["klaverjas.preferences"] = JSON.stringify({ rules: { trump: "turned" } })"""
    )
    page.reload()
    room.deal()
    room.play_until(lambda: room.phase == "play")
    page.reload()
    room.play_until(lambda: room.phase == "hand-over")
    expect(page.locator("[data-fair]")).to_have_text("Fair deal, checked")

    values = copied_values(room)
    page.press('[data-copy="proof"]', "Enter")
    expect(page.locator('[data-copy="proof"]')).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == values
    course = tap.updates()[-1]["view"]["course"]
    played = {who: set() for who in "1234"}
    for laid in (laid for trick in course["tricks"] for laid in trick["cards"]):
        played["1234"[(laid["seat"] - course["voorhand"]) % 4]].add(laid["card"])
    assert dealt_by_recipe(values) == (f"Values: 1 salts; spare deck {course['spare']}", played)

    proof = json.loads(values)
    assert proof["commitment"] == tap.updates()[0]["commitment"]
    assert "not the promised secret" in run_recipe(json.dumps({**proof, "secret": proof["seed"]})).stderr
    assert "your salt is missing" in run_recipe(json.dumps({**proof, "salts": []})).stderr

    # As another browser would see it: it has the proof, but witnessed nothing.
    page.evaluate("localStorage.clear()")
    page.reload()
    page.press('[data-panel="sheet"]', "Enter")
    expect(page.locator(".ledger [data-fair]")).to_have_attribute("data-fair", "partial")
    first_line, dealt = dealt_by_recipe(copied_values(room))
    assert "You added no salt" in first_line
    assert dealt.items() >= played.items()


def test_the_recipe_deals_klaberjass_too(room):
    tap = Wiretap(room.context, room.page)
    room.open_flat(path="/klaberjass")
    room.deal()
    play_a_hand(room)
    expect(room.page.locator("[data-fair]")).to_have_attribute("data-fair", "fair")

    _, dealt = dealt_by_recipe(copied_values(room))
    view = tap.updates()[-1]["view"]
    stock, own = view["stock"], set(view["dealt"])
    if stock["turned"] in own:
        own ^= {stock["turned"], "7" + stock["turned"][1]}
    assert dealt["1" if view["course"]["voorhand"] == 0 else "2"] == own
    assert (dealt["t"], dealt["b"]) == ({stock["turned"]}, {stock["bottom"]})


@pytest.mark.parametrize("path", ["/", "/klaberjass"])
def test_each_games_draw_is_checked_and_the_recipe_agrees(room, path):
    tap = Wiretap(room.context, room.page)
    page = room.open_flat(path=path)
    room.deal()
    page.press('[data-action="deal"]', "Enter")
    page.get_by_role("button", name="Deal afresh").press("Enter")
    page.wait_for_function("() => localStorage['klaverjas.deals'].split('findings').length === 3")
    page.reload()
    expect(page.locator("[data-fair]")).to_have_accessible_name("Fair draw, checked")

    rounds = tap.updates()[-1]["view"]["drawn"]["rounds"]
    printed = run_recipe(copied_values(room)).stdout.removeprefix("Values: ").splitlines()
    assert printed == [" ".join(["1 salts; drawn", *(laid["card"] for laid in each)]) for each in rounds]
    expect(page.get_by_role("dialog")).to_contain_text("The club sealed its shuffle, and then you cut")
    assert not re.search("secret|seed|salt", page.get_by_role("dialog").inner_text())


def test_the_handbook_gives_the_same_recipe():
    assert examples()["deal-recipe"].facts["lines"] == RECIPE


def test_a_proof_that_was_tampered_with_is_loud_for_the_rest_of_the_game(room):
    def tamper(route):
        server = route.connect_to_server()
        server.on_message(lambda text: route.send(re.sub(r'("seq":[1-9]\d*,"secret":")', r"\g<1>0", text)))

    room.page.route_web_socket("**/_room/socket*", tamper)
    page = room.open_flat()
    room.deal()
    play_a_hand(room)
    expect(page.locator("[data-fair]")).to_have_text("This deal failed the check!")
    page.press('[data-action="continue"]', "Enter")
    room.play_until(lambda: room.cards("[data-legal=true]"))
    page.reload()
    page.wait_for_selector("[data-legal=true]")
    page.press('[data-notice="failed"] button', "Enter")
    expect(page.locator('[data-finding="false"]').first).to_contain_text("sealed beforehand")
