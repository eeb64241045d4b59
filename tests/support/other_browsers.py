"""Debian's Firefox and WebKitGTK, which Playwright cannot drive, and a hand played in them with the mouse."""

import base64
import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

import httpx
import psutil
from websockets.sync.client import connect

from tests.support.fitting import MISFITS, SHORTENED_NAMES
from tests.support.server import free_port

_WAIT_SECONDS = 300
# What is not for this machine goes to a deaf port of ours, so Firefox reaches none of Mozilla's servers.
_FIREFOX_PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disablePrefetch": True,
    "dom.ipc.processPrelaunch.enabled": False,
    "webgl.force-enabled": True,
}
_NOTE_PROBLEMS = """() => {
  window.problems = [];
  addEventListener("error", (event) => problems.push(event.message));
  addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => problems.push(event.violatedDirective));
}"""
_CHOICE = """() => {
  const choice = document.querySelector(
    "[data-action=continue], [data-trump], [data-bid], [data-swap], [data-kraak=no], [data-legal=true]");
  if (!choice) return null;
  const { x, y, width, height } = choice.getBoundingClientRect();
  const cards = document.querySelectorAll("[data-card]").length;
  return x > 0 && { phase: document.body.dataset.phase, cards, at: [x + width / 2, y + height / 2] };
}"""
_DEAL = """() => {
  const box = document.querySelector("body[data-phase] [data-action=deal]")?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
_TOTALS = "() => [...document.querySelectorAll('[data-total]')].map((total) => Number(total.textContent))"


def _eventually(attempt, *not_yet):
    give_up = time.monotonic() + _WAIT_SECONDS
    while time.monotonic() < give_up:
        with suppress(*not_yet):
            if answer := attempt():
                return answer
        time.sleep(0.1)
    raise TimeoutError


@contextmanager
def _running(*command):
    """With a home of its own. Its children end with it."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = psutil.Popen(command, env=os.environ | {"HOME": home}, **quiet)
        try:
            yield
        finally:
            for each in (*process.children(recursive=True), process):
                with suppress(psutil.NoSuchProcess):
                    each.kill()
            process.wait()


def _on_a_screen(*command):
    return ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24", *command)


def _mouse_click(x, y):
    steps = [
        {"type": "pointerMove", "x": round(x), "y": round(y)},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


class Firefox(ExitStack):
    """By WebDriver BiDi, since Debian has no geckodriver. It has WebGL only on a screen."""

    program = shutil.which("firefox-esr") or shutil.which("firefox")

    def start(self, width, height, webgl=False):
        profile = Path(self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        deaf = self.enter_context(socket.socket())
        deaf.bind(("127.0.0.1", 0))
        closed = dict.fromkeys(("network.proxy.http_port", "network.proxy.ssl_port"), deaf.getsockname()[1])
        preferences = (_FIREFOX_PREFERENCES | closed).items()
        (profile / "user.js").write_text(
            "".join(f"user_pref({json.dumps(it)[1:-1]});\n" for it in preferences)
        )
        port = free_port()
        command = (self.program, "--profile", profile, f"--remote-debugging-port={port}", "about:blank")
        self.enter_context(_running(*(_on_a_screen(*command) if webgl else (*command, "--headless"))))
        address = f"ws://127.0.0.1:{port}/session"
        self._socket = self.enter_context(
            _eventually(lambda: connect(address, proxy=None, max_size=None, ping_interval=None), OSError)
        )
        self._ids = count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.getTree")["contexts"][0]["context"]
        self._ask(
            "browsingContext.setViewport", context=self._tab, viewport={"width": width, "height": height}
        )

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(_WAIT_SECONDS))
        assert answer["type"] == "success", answer
        return answer["result"]

    def go_to(self, address):
        self._ask("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def run(self, function):
        expression = f"(async () => JSON.stringify((await ({function})()) ?? null))()"
        answer = self._ask(
            "script.evaluate", expression=expression, target={"context": self._tab}, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        self._ask("input.performActions", context=self._tab, actions=_mouse_click(x, y))

    def screenshot(self):
        return base64.b64decode(self._ask("browsingContext.captureScreenshot", context=self._tab)["data"])


class WebKit(ExitStack):
    """By WebDriver, in WebKitGTK's MiniBrowser."""

    program = shutil.which("WebKitWebDriver")

    def start(self, width, height, webgl=False):
        port = free_port()
        self.enter_context(_running(*_on_a_screen(self.program, f"--port={port}")))
        self._http = self.enter_context(httpx.Client(timeout=_WAIT_SECONDS, trust_env=False))
        self._session = f"http://127.0.0.1:{port}/session"
        wishes = {"alwaysMatch": {"timeouts": {"script": 1000 * _WAIT_SECONDS}}}
        self._session += (
            "/" + _eventually(lambda: self._ask("", capabilities=wishes), httpx.ConnectError)["sessionId"]
        )
        bars = self.run("() => outerHeight - innerHeight")
        self._ask("/window/rect", width=width, height=height + bars)

    def _ask(self, path, method="POST", **body):
        answer = self._http.request(method, self._session + path, json=body or None)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def go_to(self, address):
        self._ask("/url", url=address)

    def run(self, function):
        return self._ask("/execute/sync", script=f"return ({function})()", args=[])

    def click(self, x, y):
        self._ask("/actions", actions=_mouse_click(x, y))

    def screenshot(self):
        return base64.b64decode(self._ask("/screenshot", "GET"))


def play_a_hand(browser, address):
    """Takes the first choice on offer until a hand has been scored. Yields the phase before each click."""
    browser.go_to(address)
    browser.run(_NOTE_PROBLEMS)
    deal = _eventually(lambda: browser.run(_DEAL))
    yield "idle"
    browser.click(*deal)
    while True:
        choice = _eventually(lambda: browser.run(_CHOICE))
        yield choice["phase"]
        if choice["phase"] in ("hand-over", "game-over") and any(browser.run(_TOTALS)):
            return
        browser.click(*choice["at"])


def problems(browser):
    """The page's errors, and what does not fit on it."""
    return browser.run(
        f"() => [...problems, ...({MISFITS.rstrip().rstrip(';')})({json.dumps(SHORTENED_NAMES)})]"
    )
