"""A frame of the film under llvmpipe and SwiftShader: `python -m benchmarks.software_renderers`.

Both browsers are open at once and take turns, so that other work on the machine slows them alike.
"""

import os
import statistics
import time
from collections import defaultdict

from playwright.sync_api import Browser, sync_playwright

from scripts.chromium import SWIFTSHADER, SYSTEM_GL, launch
from scripts.film.shot import HEIGHT, WIDTH
from scripts.studio import Studio, own_turn, served_client

_ROUNDS = 3
_DRAW = """() => {
  director.draw();
  const gl = director.stage.renderer.getContext();
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);
}"""


def core_seconds(browser: Browser) -> float:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(process["cpuTime"] for process in processes))


def main() -> None:
    os.environ["LIBGL_ALWAYS_SOFTWARE"] = "1"
    with served_client() as address, sync_playwright() as playwright:
        browsers = [launch(playwright, flags) for flags in (SYSTEM_GL, SWIFTSHADER)]
        studios = [Studio.open(browser, address, {"width": WIDTH, "height": HEIGHT}) for browser in browsers]
        for studio in studios:
            studio.play_until(own_turn())
            studio.page.evaluate(_DRAW)
        costs = defaultdict(list)
        for browser, studio in [*zip(browsers, studios, strict=True)] * _ROUNDS:
            used, began = core_seconds(browser), time.perf_counter()
            renderer = studio.page.evaluate(_DRAW)
            costs[renderer].append((core_seconds(browser) - used, time.perf_counter() - began))
    for renderer, frames in costs.items():
        cores, seconds = map(statistics.median, zip(*frames, strict=True))
        print(f"{cores:5.1f} core-seconds and {seconds:5.1f} s a frame: {renderer}")


if __name__ == "__main__":
    main()
