"""Plays a hand of each game in Firefox and WebKit, and keeps screenshots."""

import argparse
import sys
from collections import Counter
from fnmatch import fnmatch
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.other_browsers import Firefox, WebKit, play_a_hand, problems
from tests.support.server import Server

_BROWSERS = {"firefox": Firefox, "webkit": WebKit}
_GAMES = {"klaverjassen": "/", "klaberjass": "/klaberjass"}
# A query, and the size of the window.
_VIEWS = {
    "flat": ("view=flat", (1100, 700)),
    "narrow": ("view=flat", (500, 760)),
    "room": ("quality=high", (1024, 640)),
}
# Of the turns in a phase: the first, and in play one with tricks on the table.
_PHOTOGRAPHED_TURNS = (1, 4)


def play(origin: str, engine: str, game: str, view: str, folder: Path) -> list[str]:
    """Returns what went wrong."""
    query, size = _VIEWS[view]
    turns: Counter[str] = Counter()
    found = []
    with _BROWSERS[engine]() as browser:
        browser.start(*size, webgl=view == "room")
        for phase in play_a_hand(browser, f"{origin}{_GAMES[game]}?{query}&tempo=instant"):
            turns[phase] += 1
            if turns[phase] in _PHOTOGRAPHED_TURNS:
                (folder / f"{engine}-{game}-{view}-{phase}-{turns[phase]}.png").write_bytes(
                    browser.screenshot()
                )
                found += problems(browser)
    return sorted(set(found))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.other_browsers", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the PNG files go")
    parser.add_argument("names", nargs="*", default=["*"], help="globs of BROWSER-GAME-VIEW; all by default")
    arguments = parser.parse_args()
    runs = [
        it
        for it in product(_BROWSERS, _GAMES, _VIEWS)
        if any(fnmatch("-".join(it), name) for name in arguments.names)
    ]
    if not runs:
        parser.error("no run has such a name; one is called firefox-klaberjass-flat")
    if absent := {engine for engine, *_ in runs if not _BROWSERS[engine].program}:
        parser.error(f"{' and '.join(absent)} not found: apt-get install firefox-esr webkit2gtk-driver xvfb")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    failed = False
    with TemporaryDirectory() as folder, Server(f"sqlite:///{folder}/club.db") as club:
        for run in runs:
            found = play(club.origin, *run, arguments.folder)
            print("-".join(run), "played", *found, sep="\n  " if found else " ", flush=True)
            failed |= bool(found)
    return failed


if __name__ == "__main__":
    sys.exit(main())
