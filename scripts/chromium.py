"""Headless Chromium with WebGL, for the browser tests and the tools that look at the room."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Playwright, sync_playwright

# The shell first: without a browser's window around each page, it takes a third less processor time.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
SWIFTSHADER = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
# A real GPU where there is one, else Mesa's llvmpipe, which is faster than SwiftShader.
SYSTEM_GL = ["--use-gl=angle", "--use-angle=gl-egl", "--ignore-gpu-blocklist", "--enable-gpu"]
_HAS_WEBGL = "() => document.createElement('canvas').getContext('webgl2') !== null"


def system_chromium() -> str | None:
    """None leaves it to the browser that `playwright install chromium` fetches."""
    return os.environ.get("KLAVERJAS_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright: Playwright, flags: list[str]) -> Browser:
    return playwright.chromium.launch(
        executable_path=system_chromium(),
        args=_QUIET + flags,
        env={**os.environ, "EGL_PLATFORM": "surfaceless"},
    )


@contextmanager
def chromium(*more_flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        for flags in (SYSTEM_GL, SWIFTSHADER) if sys.platform == "linux" else (SWIFTSHADER,):
            browser = launch(playwright, [*flags, *more_flags])
            with browser.new_page() as page:
                has_webgl = page.evaluate(_HAS_WEBGL)
            if has_webgl:
                try:
                    yield browser
                finally:
                    browser.close()
                return
            browser.close()
        raise RuntimeError("Chromium starts, but offers no WebGL 2")
