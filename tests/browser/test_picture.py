"""The real room on a manual clock, drawing only the frames that are looked at."""

import numpy as np
import pytest
from scipy.ndimage import binary_erosion

from scripts.studio import WEBGL_PROBE, Studio, own_turn
from scripts.views.shoot import Shoot
from tests.support.room import Room

_CONTEXT = """(change) => new Promise((done) => {
  const canvas = director.stage.renderer.domElement;
  window.fault ??= director.stage.renderer.getContext().getExtension("WEBGL_lose_context");
  canvas.addEventListener(`webglcontext${change}`, () => setTimeout(done, 500), { once: true });
  change === "lost" ? fault.loseContext() : fault.restoreContext();
})"""


@pytest.fixture(scope="module")
def studio(browser, club):
    with Room(browser, club.origin, viewport={"width": 900, "height": 506}) as room:
        room.page.add_init_script(path=WEBGL_PROBE)
        studio = Studio(room.page, f"{club.origin}/")
        studio.programs_at_start = room.page.evaluate("() => probe.programs")
        studio.play_until(own_turn())
        studio.advance(1)
        yield studio


def frame(studio):
    return np.asarray(Shoot(studio, None, []).frame()).astype(int)


def test_bloom_leaves_the_cards_pixels_alone(studio):
    def with_cards(shown):
        studio.page.evaluate("(shown) => { director.stage.deck.cards.material.colorWrite = shown }", shown)
        return frame(studio)

    bloomed = frame(studio)
    studio.direct("stage.picture.setBloom", False)
    without_cards, plain = with_cards(False), with_cards(True)
    # Pixels on a card's edge are partly the room's.
    cards = binary_erosion((plain != without_cards).any(axis=2), iterations=2)
    changed = (bloomed != plain).any(axis=2)
    assert cards.sum() > 15_000
    assert changed.sum() > 5_000
    assert not changed[cards].any()


def test_the_winning_card_stands_in_a_golden_pool(studio):
    def with_halos(shown):
        studio.page.evaluate("(on) => { director.stage.scene.getObjectByName('halos').visible = on }", shown)
        return frame(studio)

    without = with_halos(False)
    gained = with_halos(True) - without
    assert ((gained[..., 0] > 60) & (gained[..., 2] < 25)).sum() > 150


def test_no_shader_is_compiled_in_a_game_or_by_a_change_of_quality(studio):
    studio.send_next()
    for quality in ("low", "medium", "high"):
        studio.advance(0.3)
        studio.direct("stage.setQuality", quality)
        studio.direct("draw")
    assert studio.page.evaluate("() => probe.programs") == studio.programs_at_start > 0


def test_the_same_picture_after_a_lost_context(studio):
    before = frame(studio)
    for change in ("lost", "restored"):
        studio.page.evaluate(_CONTEXT, change)
    assert before.mean() > 20
    assert np.abs(frame(studio) - before).mean() < 0.5


def test_the_live_room_deals_in_its_own_time_and_draws_nothing_while_hidden(browser, club):
    with Room(browser, club.origin, viewport={"width": 480, "height": 300}) as room:
        room.page.add_init_script(path=WEBGL_PROBE)
        page = room.open("quality=low")
        room.deal()
        page.wait_for_selector('[data-action="continue"]', state="attached")

        draws_in_three_frames = """async (hidden) => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
          const before = probe.drawCalls;
          for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
          return probe.drawCalls - before;
        }"""
        assert page.evaluate(draws_in_three_frames, True) == 0
        assert page.evaluate(draws_in_three_frames, False) > 0
