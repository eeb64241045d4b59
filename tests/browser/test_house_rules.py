"""House rules on the flat table: choosing them, and playing by them."""

from contextlib import contextmanager
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from klaverjas.rules.game import GameSettings
from klaverjas.rules.house import HouseRules
from klaverjas.rules.view import seat_view
from klaverjas.store.connecting.database import open_database
from tests.support.games import random_game
from tests.support.people import add_guest, play, random_log


@contextmanager
def chooser(page):
    page.press('[data-panel="house-rules"]', "Enter")
    yield page.get_by_role("dialog", name="House rules")
    page.keyboard.press("Escape")


def come_back_to(room, club, settings, wanted):
    """Opens the table at the first moment of a stored game whose view is `wanted`, and returns that view."""
    seed, length, view = next(
        (seed, length, view)
        for seed in range(1, 20)
        for length, (_, game) in enumerate(random_game(seed, settings), start=1)
        if wanted(view := seat_view(game, 0))
    )
    room.context.request.get(room.origin)
    token = next(cookie["value"] for cookie in room.context.cookies() if cookie["name"] == "klaverjas_guest")
    database = open_database(club.database_url)
    guest = add_guest(database, token, datetime.now(UTC))
    play(database, guest, settings, length=length, log=random_log(settings, seed))
    database.dispose()
    room.open_flat(path="/klaberjass" if settings.game == "klaberjass" else "/")
    return view


def test_the_chosen_rules_are_remembered_shown_and_played_by(room):
    page = room.open_flat()
    with chooser(page) as window:
        for rule in window.locator(".setting").all():
            rule.locator("input").last.check()
    room.open_flat()
    expect(page.get_by_role("dialog")).to_contain_text("Free choice of troef")
    room.deal()
    page.press('[data-panel="table-rules"]', "Enter")
    expect(page.locator("[data-rule]")).to_have_count(9)
    expect(page.get_by_role("dialog")).to_contain_text("does not count for the scoreboard")
    page.keyboard.press("Escape")

    phases = room.play_until(lambda: room.phase == "hand-over")

    assert not {"kraak", "roem"} & set(phases)
    assert "\N{MULTIPLICATION SIGN}" not in page.text_content(".window .ledger")
    expect(page.locator(".boom")).to_contain_text("hand 1 of 16")

    page.press('[data-action="deal"]', "Enter")
    with chooser(page) as window:
        window.locator('[data-action="club-rules"]').press("Enter")
    expect(page.locator('[data-panel="table-rules"]')).to_be_visible()  # until the next game
    page.press('[data-action="deal"]', "Enter")
    page.press('[data-action="continue"]', "Enter")
    expect(page.locator("[data-target]")).to_have_text("500")
    expect(page.locator('[data-panel="table-rules"]')).to_have_count(0)


def test_the_turned_card_is_on_offer_until_someone_plays(room, club):
    settings = GameSettings(1500, rules=HouseRules(trump="turned"))
    view = come_back_to(room, club, settings, lambda view: view.phase == "bid" and view.legal)
    page, card = room.page, view.course.spare
    expect(page.locator("[data-spare]")).to_have_attribute("data-spare", card)
    expect(page.locator("[data-bid]")).to_have_count(2)
    page.press(f'[data-bid="{card[1]}"]', "Enter")
    expect(page.locator(".hand-bar")).to_contain_text("You")
    expect(page.locator("[data-spare]")).to_have_count(0)


def test_rotterdam_leaves_no_choice_about_undertrumping_and_an_old_preference_keeps_its_meaning(room):
    page = room.open_flat()
    page.evaluate("""localStorage["klaverjas.preferences"] = '{"rules":{"trumping":"rotterdam"}}'""")
    room.open_flat()
    with chooser(page) as window:
        expect(window.get_by_label("Rotterdams, no ondertroeven")).to_be_checked()
        expect(window.get_by_label("Allowed")).to_be_enabled()
        window.get_by_label("Rotterdams", exact=True).check()
        expect(window.get_by_label("Allowed")).to_be_disabled()
    room.open_flat()
    with chooser(page) as window:
        expect(window.get_by_label("Rotterdams", exact=True)).to_be_checked()


@pytest.mark.parametrize(
    ("refusal", "words"),
    [("must-trump-partner", "even on the slag of your maat"), ("must-undertrump", "must play a lower troef")],
)
def test_rotterdam_refuses_a_discard_and_links_to_its_rule(room, club, refusal, words):
    settings = GameSettings(rules=HouseRules(trumping="rotterdam", length="boom"))
    view = come_back_to(room, club, settings, lambda view: refusal in view.refusals.values())
    room.page.press(f'[data-card="{next(iter(view.refusals))}"]', "Enter")
    expect(room.page.locator(".message")).to_contain_text(words)
    room.page.press(".rule-link", "Enter")
    expect(room.page.locator("#rotterdam")).to_be_in_viewport()


def test_a_preset_sets_every_rule_and_shows_while_they_are_its_own(room):
    with chooser(room.open_flat()) as window:
        chosen = window.locator(".house-presets [aria-pressed=true]")
        expect(chosen).to_have_text("Our club")
        window.get_by_role("button", name="Rotterdams").press("Enter")
        expect(chosen).to_have_text("Rotterdams")
        departures = window.locator(".departs input:checked")
        assert departures.evaluate_all("(all) => all.map((each) => `${each.name} ${each.value}`)") == [
            "trumping rotterdam",
            "length boom",
            "kraken false",
            "schoppen_dubbel false",
            "roem_in_hand false",
        ]
        window.get_by_label("Free").check()
        expect(chosen).to_have_count(0)


def test_with_a_free_choice_any_suit_can_be_named(room, club):
    come_back_to(
        room,
        club,
        GameSettings(rules=HouseRules(trump="free")),
        lambda view: view.phase == "bid" and view.legal,
    )
    expect(room.page.locator(".message")).to_contain_text("Name troef, or pass?")
    expect(room.page.locator("[data-bid]")).to_have_count(5)
    room.page.press('[data-bid="D"]', "Enter")
    expect(room.page.locator('[data-trump-sign="D"]')).to_be_visible()


def test_the_sheet_of_a_whole_boom_is_in_view(room, club):
    settings = GameSettings(rules=HouseRules(length="boom"))
    view = come_back_to(room, club, settings, lambda view: view.phase == "game-over")
    hands = room.page.locator(".window .ordinal")
    expect(hands).to_have_text([str(number) for number in range(1, 17)])
    total = room.page.locator(".window .total td")
    expect(total).to_have_text([str(each) for each in view.totals])
    for part in (hands.first, hands.last, total.last):
        expect(part).to_be_in_viewport(ratio=0.9)


def test_a_long_sum_shows_its_result_and_its_heads_on_a_low_screen(room, club):
    room.page.set_viewport_size({"width": 740, "height": 330})
    come_back_to(
        room,
        club,
        GameSettings(1500),
        lambda view: view.phase == "hand-over" and len(view.sheet[-1].tally.earned) >= 4,
    )
    room.page.wait_for_function("() => document.querySelector('.window-body')?.scrollTop > 0")
    ledger, buttons = (
        room.page.locator(f".window {part}").bounding_box() for part in (".ledger", ".answers")
    )
    assert ledger["y"] + ledger["height"] <= buttons["y"]
    expect(room.page.locator(".window .team").first).to_be_in_viewport(ratio=0.9)


def test_klaberjass_has_its_one_rule_and_its_own_target(room):
    page = room.open_flat(path="/klaberjass")
    expect(page.locator("[data-target]")).to_have_text("500")
    with chooser(page) as window:
        expect(window.locator("fieldset")).to_have_count(1)
        window.get_by_label("All sequences").check()
    room.deal()
    expect(page.locator('[data-panel="table-rules"]')).to_contain_text("All sequences")
