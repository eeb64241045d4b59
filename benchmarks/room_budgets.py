"""The room against its budgets at medium quality: `python -m benchmarks.room_budgets`.

Counts come from WebGL itself, over the draw and a whole hand; downloads from the browser's own record.
Exits with 1 if a budget is passed.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from playwright.sync_api import Browser, Page, ViewportSize
from rich.console import Console
from rich.table import Table

from scripts.chromium import chromium
from scripts.studio import LAPTOP, Studio, own_turn, served_client
from scripts.visit import Visit, count_without_painting

BUDGETS = {
    "draw calls": 150,
    "triangles": 400_000,
    "textures, MB": 200,
    "shaders compiled mid-game": 0,
    "download before Deal, MB": 3,
    "download of a first visit, MB": 12,
    "download of a second visit, MB": 0.1,
    "frames a second in motion": 60,
    "frames a second while nothing moves": 30,
    "the same after 15 seconds": 15,
}
_FRAME = "() => (probe.drawCalls = probe.triangles = 0, director.draw(), [probe.drawCalls, probe.triangles])"
# Rendering is Three.js's code and is left out; all of ours runs.
_RUN = (
    "(frames) => { for (let i = 0; i < frames; i++) { director.advance(1 / 60); director.stage.pose(0.5); } }"
)
# A visit downloads the same at any size, and a software renderer shows a small page sooner.
_SMALL: ViewportSize = {"width": 480, "height": 300}
_WARM_FRAMES, _MEASURED_FRAMES = 20_000, 2000


def measure(studio: Studio) -> dict[str, float]:
    page = studio.page
    programs = page.evaluate("() => probe.programs")
    frames = [page.evaluate(_FRAME) for _ in _moments(studio)]
    return {
        "draw calls": max(calls for calls, _ in frames),
        "triangles": max(triangles for _, triangles in frames),
        "textures, MB": page.evaluate("() => probe.textureBytes()") / 1e6,
        "shaders compiled mid-game": page.evaluate("() => probe.programs") - programs,
    }


def _moments(studio: Studio) -> Iterator[None]:
    """The draw, the deal, cards under a beam, the last trick, and a look in every direction."""
    while studio.sent < len(studio.updates):
        events = {event["type"] for event in studio.send_next()["events"]}
        if events & {"drawn", "dealt", "stuk", "scored"} or studio.sent == 10:
            studio.advance(3 if "dealt" in events else 0.8)
            yield
    for yaw, pitch in [(0.8, 0), (0.8, 0), (1.5, 0), (-4.3, 0.3), (1.2, 1)]:
        studio.direct("stage.head.move", yaw, pitch, 0)
        studio.advance(1)
        yield


def measure_visits(browser: Browser, address: str) -> dict[str, float]:
    """Two visits in one browser, each in real time and until every picture has arrived."""
    with browser.new_context(viewport=_SMALL) as context:
        with context.new_page() as page:
            first = Visit(page, address)
            programs = page.evaluate("() => probe.programs")
            first.await_pictures()
            before_deal, whole = first.bytes_before_deal(), first.bytes_so_far()
            moving, resting, dozing = (first.frames_a_second(still_for) for still_for in (0, 5, 16))
            assert page.evaluate("() => probe.programs") == programs, "A picture's arrival compiled a shader"
        with context.new_page() as page:
            second = Visit(page, address)
            page.wait_for_timeout(5000)
            again = second.bytes_so_far()
    return {
        "download before Deal, MB": before_deal / 1e6,
        "download of a first visit, MB": whole / 1e6,
        "download of a second visit, MB": again / 1e6,
        "frames a second in motion": moving,
        "frames a second while nothing moves": resting,
        "the same after 15 seconds": dozing,
    }


def garbage_per_frame(page: Page) -> float:
    """Bytes that a frame's stepping and posing leave behind in mid-trick, once V8 has optimised them."""
    devtools = page.context.new_cdp_session(page)
    page.evaluate(_RUN, _WARM_FRAMES)
    collected = {"includeObjectsCollectedByMajorGC": True, "includeObjectsCollectedByMinorGC": True}
    devtools.send("HeapProfiler.startSampling", {"samplingInterval": 512, **collected})
    page.evaluate(_RUN, _MEASURED_FRAMES)
    return (
        _by_function(devtools.send("HeapProfiler.stopSampling")["profile"]["head"]).total() / _MEASURED_FRAMES
    )


def _by_function(node: dict[str, Any]) -> Counter[str]:
    own = Counter({node["callFrame"]["functionName"]: node["selfSize"]})
    return sum(map(_by_function, node["children"]), own)


def main() -> int:
    with served_client(compressed=True) as address, chromium() as browser:
        measured = measure_visits(browser, address)
        page = browser.new_page(viewport=LAPTOP)
        count_without_painting(page)
        measured |= measure(Studio(page, address, "medium"))
        studio = Studio(page, address, "medium")
        studio.play_until(own_turn())
        garbage = garbage_per_frame(page)
    table = Table("at medium quality", "measured", "budget")
    for name, budget in BUDGETS.items():
        table.add_row(name, f"{round(measured[name], 3 if budget < 20 else None):,}", f"{budget:,}")
    table.add_row("garbage a frame, bytes", f"{garbage:,.0f}", "no objects")
    Console().print(table)
    return any(measured[name] > budget for name, budget in BUDGETS.items())


if __name__ == "__main__":
    raise SystemExit(main())
