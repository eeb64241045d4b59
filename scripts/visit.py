"""A visit to the room in real time, and what it costs: for the budgets and their test."""

from playwright.sync_api import Page

from scripts.studio import WEBGL_PROBE

_NOTE_WHEN_READY = """
performance.setResourceTimingBufferSize(5000);
new MutationObserver(() => { window.readyAt ??= performance.now() })
  .observe(document, { subtree: true, attributeFilter: ["data-phase"] });
"""
_BYTES = """(until) => performance.getEntries()
  .filter((each) => each.startTime <= (until ?? Infinity))
  .reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"""


def count_without_painting(page: Page) -> None:
    """WebGL's draw calls are counted but not carried out, which without a GPU saves seconds a frame."""
    page.add_init_script(WEBGL_PROBE.read_text(encoding="utf-8") + "probe.paints = false;")


class Visit:
    def __init__(self, page: Page, address: str, query: str = "quality=medium") -> None:
        """Returns when Deal can be pressed."""
        self.page = page
        page.set_default_timeout(180_000)
        count_without_painting(page)
        page.add_init_script(_NOTE_WHEN_READY)
        page.goto(f"{address}?{query}")
        page.wait_for_selector('body[data-phase] [data-action="deal"]', state="attached")

    def bytes_before_deal(self) -> int:
        """Whatever had been asked for by then counts whole, once it has arrived."""
        return int(self.page.evaluate(_BYTES, self.page.evaluate("() => readyAt")))

    def bytes_so_far(self) -> int:
        return int(self.page.evaluate(_BYTES, None))

    def await_pictures(self) -> None:
        self.page.wait_for_function("() => localStorage.getItem('klaverjas.pictures')", polling=200)

    def frames_a_second(self, still_for: float) -> int:
        """On a 60 Hz display, that many seconds after the head last moved. Real time stops for good."""
        self._frames_in(0)
        self.page.keyboard.press("0")
        self._frames_in(still_for)
        return self._frames_in(1)

    def _frames_in(self, seconds: float) -> int:
        return int(self.page.evaluate("(seconds) => probe.framesDrawn(seconds)", seconds))
