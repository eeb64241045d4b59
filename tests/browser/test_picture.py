"""The real room on a manual clock, drawing only the frames that are looked at."""

from itertools import combinations

import numpy as np
import pytest
from scipy.ndimage import binary_erosion

from klaverjas.rules.cards import DECK
from scripts.studio import WEBGL_PROBE, Studio, own_turn
from scripts.views.shoot import Shoot
from scripts.visit import Visit
from tests.support.fitting import on_each_screen
from tests.support.room import Room
from tests.support.windows import LONG_NAMES

_CONTEXT = """(change) => new Promise((done) => {
  const canvas = director.stage.renderer.domElement;
  window.fault ??= director.stage.renderer.getContext().getExtension("WEBGL_lose_context");
  canvas.addEventListener(`webglcontext${change}`, () => setTimeout(done, 500), { once: true });
  change === "lost" ? fault.loseContext() : fault.restoreContext();
})"""

_COVERED_LABELS = """() => {
  const labels = [...document.querySelectorAll(".plate .name, .bubble")].map((label) => {
    const { place, speaker } = label.parentElement.dataset;
    const of = place ?? speaker;
    return { name: `${label.classList[0]} ${of}`, of, box: label.getBoundingClientRect() };
  });
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return labels.flatMap(({ name, of, box }) => [
    ...(box.left < 0 || box.top < 0 || box.right > innerWidth ? [`${name} is off the screen`] : []),
    ...labels.filter((it) => it.of > of && meet(box, it.box)).map((it) => `${name} meets ${it.name}`),
  ]);
}"""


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


@pytest.mark.lengthy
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


def lit_by(studio, kind, seconds=0.7, cards=()):
    """The picture that long after a moment began."""
    moments = "table.pacer.moments"
    studio.direct(f"{moments}.begin", {"kind": kind, "place": 1, "times": 1, "cards": list(cards)})
    studio.direct(f"{moments}.advance", seconds)
    lit = frame(studio)
    studio.direct(f"{moments}.clear")
    return lit


def test_each_moment_has_a_light_of_its_own(studio):
    plain = frame(studio)
    gained = {kind: lit_by(studio, kind) - plain for kind in ("roem", "stuk", "kraak", "nat", "pit")}
    for one, other in combinations([*gained.values(), 0 * plain], 2):
        assert (np.abs(one - other).max(axis=2) > 40).sum() > 1500
    assert [gained[kind].sum(axis=(0, 1)).argmax() for kind in ("kraak", "nat")] == [0, 2]
    on_cards = lit_by(studio, "roem", cards=["7H", "8H", "9H"]) - plain - gained["roem"]
    assert (on_cards[..., 0] > 40).sum() > 500


def test_with_reduced_motion_a_light_stands_still(studio):
    for reduced in (True, False):
        studio.direct("stage.setReducedMotion", reduced)
        early, late = (lit_by(studio, "pit", seconds, ["7H"]) for seconds in (0.3, 1.2))
        assert (early == late).all() == reduced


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


def test_names_and_remarks_keep_clear_of_each_other_on_every_screen(studio):
    update = studio.updates[studio.sent - 1]
    cast = [each | {"name": name} for each, name in zip(update["cast"], LONG_NAMES, strict=True)]
    studio.direct("receive", update | {"game": "1" * 32, "cast": cast, "events": []})
    studio.advance(3)
    assert studio.page.locator(".plate .who").all_text_contents() == list(LONG_NAMES[1:])
    for screen in on_each_screen(studio.page):
        studio.direct("stage.pose", 1)
        for seat in range(4):
            studio.direct("receive", {"type": "said", "seat": seat, "phrase": "well-played"})
        assert studio.page.locator(".plate .name, .bubble").count() == 7
        assert (screen, studio.page.evaluate(_COVERED_LABELS)) == (screen, [])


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


def test_a_first_visit_opens_with_sketches_and_a_second_downloads_no_picture(browser, club):
    def pictures(page, until="Infinity"):
        asked = f"() => performance.getEntries().filter((each) => each.startTime <= {until})"
        files = page.evaluate(f"{asked}.map((each) => [each.name, each.transferSize])")
        return {name: size for name, size in files if name.endswith((".webp", ".jpg"))}

    with Room(browser, club.origin, viewport={"width": 480, "height": 300}) as room:
        page = room.page
        visit = Visit(page, club.origin, "quality=low")
        programs = page.evaluate("() => probe.programs")
        visit.await_pictures()
        first = pictures(page, "readyAt")
        assert sum(first.values()) < 1.2e6 < sum(pictures(page).values()) / 4
        assert all(any(f"/{card}.sketch" in name for name in first) for card in DECK)
        assert visit.frames_a_second(still_for=5) == 30
        sharpened = page.evaluate("() => [probe.programs, probe.textureBytes()]")

        page.reload()
        page.wait_for_selector("body[data-phase]", state="attached")
        again = pictures(page)
        assert not any(again.values())
        assert not any("sketch" in name for name in again)
        assert sharpened == [programs, pytest.approx(page.evaluate("() => probe.textureBytes()"))]
