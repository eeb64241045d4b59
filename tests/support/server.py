"""`klaverjas serve` as a real process on the loopback address."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import httpx

COMMAND = (sys.executable, "-m", "klaverjas")
_START_SECONDS = 360  # the first start compiles the computer players
# Test processes that run side by side each begin somewhere else.
_PORTS = iter(range(12_000 + os.getpid() % 37 * 500, 32_768))


def free_port():
    """Below those that the system hands out, or another test could be given it before its server listens."""
    for port in _PORTS:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("no port is free")


def environment(database_url, **settings):
    """No outside prices, quick bots, and none of the developer's own settings."""
    settings = {"database_url": database_url, "price_feed": "off", "bot_workers": 1, "bot_ms": 2, **settings}
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("KLAVERJAS_")}
    return inherited | {f"KLAVERJAS_{name.upper()}": str(value) for name, value in settings.items()}


def klaverjas(*arguments, env=None, stdin=None):
    return subprocess.run([*COMMAND, *arguments], env=env, input=stdin, capture_output=True, text=True)


class Server:
    def __init__(self, database_url, command=COMMAND, log=None, **settings):
        self._log = log
        self.port = free_port()
        self.origin = f"http://127.0.0.1:{self.port}"
        self.database_url = database_url
        self._media = tempfile.TemporaryDirectory()
        self.env = environment(database_url, **{"media_dir": self._media.name, **settings})
        self._command = [*command, "serve", "--port", str(self.port)]

    def start(self):
        self.process = subprocess.Popen(self._command, env=self.env, cwd=self._media.name, stderr=self._log)
        give_up = time.monotonic() + _START_SECONDS
        while self.process.poll() is None and time.monotonic() < give_up:
            with suppress(httpx.TransportError):
                if httpx.get(f"{self.origin}/healthz", verify=False).status_code == 200:
                    return self
            time.sleep(0.2)
        self.kill()
        raise AssertionError("the server did not become healthy")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.kill()
            self._media.cleanup()
