"""The screens that everything must fit, and what does not fit them."""

from pathlib import Path
from typing import NamedTuple

from tests.support.windows import LONG_NAMES

USUAL_TYPE, LARGE_TYPE = 16, 24
MISFITS = Path(__file__).with_name("misfits.js").read_text("utf-8")
# These may be shortened with an ellipsis.
SHORTENED_NAMES = [name[:20] for name in LONG_NAMES] + ["Tesla", "Cheng Yi"]
_SETTLED = """async () => {
  await document.fonts.ready;
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
}"""
_OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((part) => {
  const { left, right, top, bottom } = part.getBoundingClientRect();
  const hud = document.querySelector("#hud");
  hud.style.pointerEvents = "auto";
  const hits = [top + 3, bottom - 3].map((y) => document.elementFromPoint((left + right) / 2, y));
  hud.style.pointerEvents = "";
  return !hits.every((hit) => part.contains(hit));
}).map((part) => `out of sight: "${part.textContent.slice(0, 40)}"`)"""


class Screen(NamedTuple):
    width: int
    height: int
    type: int

    def __str__(self):
        return f"{self.width}x{self.height}, {self.type} px"


SCREENS = [
    Screen(*size, type)
    for type in (USUAL_TYPE, LARGE_TYPE)
    for size in ((360, 640), (740, 360), (1024, 640), (1366, 650))
]


def on_each_screen(page, screens=SCREENS):
    """Yields each screen once the page is laid out for it. The type is the browser's own setting."""
    browser = page.context.new_cdp_session(page)
    for screen in screens:
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": screen.type, "fixed": screen.type}})
        page.set_viewport_size({"width": screen.width, "height": screen.height})
        page.evaluate(_SETTLED)
        yield screen
    browser.detach()


def misfits(page, screen):
    return page.evaluate(MISFITS, SHORTENED_NAMES) + page.evaluate(_OUT_OF_SIGHT, _without_scrolling(screen))


def _without_scrolling(screen):
    """What a player must see at once. In large type, a window may have to be scrolled."""
    wanted = ["#hud:not(:has(.window, .more.open)) [data-total]", ".notice"]
    if screen.type == USUAL_TYPE:
        wanted += [".final-score", "[data-action=continue]", ".window.low .primary"]
    if screen.type == USUAL_TYPE and screen.width >= 1024:
        wanted += [".sheet-halves .total", ".ledger:not(:has(.sheet-line)) .total", ".commentary .verdict"]
    return ", ".join(wanted)
