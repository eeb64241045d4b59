"""The table for someone who hears it read, sees it in forced colours, or has their browser translate it."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from klaverjas.rules.view import seat_view
from tests.support.saved_games import leave_game

_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_RANKS = dict(zip("789TJQKA", ("seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"), strict=True))
_NAMES = ("You", "Tesla Mars", "Cheng Yi", "Tesla Volt")

# As Chromium's translator does it.
_TRANSLATE = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) if (texts.currentNode.parentElement.translate) found.push(texts.currentNode);
  for (const text of found)
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
}"""


def last_to_play(game, _):
    view = seat_view(game, 0)
    return view.phase == "play" and view.turn == 0 and len(view.course.trick) == 3


def in_words(seat, card):
    return f"{_NAMES[seat]}: the {_RANKS[card[0]]} of {_SUITS[card[1]]}"


@pytest.mark.parametrize("query", ["view=flat", "quality=low"])
def test_who_played_what_can_be_read_during_the_trick_and_after_it(room, club, query):
    room.skip_painting()
    game = leave_game(room, club, last_to_play)
    view = seat_view(game, 0)
    page = room.open(f"{query}&tempo=instant")
    table = page.get_by_role("region", name="On the table")
    laid = [in_words(each.seat, str(each.card)) for each in view.course.trick]
    winning = f"{_NAMES[view.trick_winner]}:"
    expect(table.get_by_role("list").first.get_by_role("listitem")).to_have_text(
        [f"{line}, winning" if line.startswith(winning) else line for line in laid]
    )

    card = room.cards('[data-legal="true"]')[0]
    page.press(f'[data-card="{card}"]', "Enter")
    expect(table.locator("h2:text('Last slag') + ol li")).to_have_text([*laid, in_words(0, card)])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_trump_icons_and_windows_show_in_forced_colours(room, club, scheme):
    leave_game(room, club, last_to_play)
    page = room.open_flat()
    page.emulate_media(forced_colors="active", color_scheme=scheme)
    for selector in ("[data-trump-sign] .icon", '[data-action="tip"] .icon'):
        darkest, lightest = (
            Image.open(io.BytesIO(page.locator(selector).screenshot())).convert("L").getextrema()
        )
        assert lightest - darkest > 100, selector

    page.click('[data-panel="sheet"]')
    ground = "rgb(255, 255, 255)" if scheme == "light" else "rgb(0, 0, 0)"
    for selector in (".window", ".toolbar", ".score"):
        expect(page.locator(selector)).to_have_css("background-color", ground)


def test_a_translated_page_goes_on_telling_the_game(room, club):
    leave_game(room, club, last_to_play)
    page = room.open_flat()
    page.evaluate(_TRANSLATE)
    expect(page.locator(".message")).to_have_text("YOUR TURN.")

    room.play_until(lambda: room.phase == "hand-over")
    expect(page.locator(".message")).not_to_have_text("YOUR TURN.")
    assert sum(room.totals()) >= 162
