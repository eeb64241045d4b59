"""The recipe in docs/play/fair-deals.md, run as a reader would run it."""

import re
import subprocess
import sys
from pathlib import Path

_PAGE = (Path(__file__).parents[2] / "docs" / "play" / "fair-deals.md").read_text(encoding="utf-8")
(RECIPE,) = re.findall(r"```python\n(.*?)```", _PAGE, re.DOTALL)


def run_recipe(values):
    """Isolated and without site-packages, so that none of our code is within its reach."""
    command = [sys.executable, "-I", "-S", "-c", RECIPE]
    return subprocess.run(command, input=values, capture_output=True, text=True)


def dealt_by_recipe(values):
    """The first line of its answer, and the cards under each of its labels."""
    run = run_recipe(values)
    assert run.returncode == 0, run.stderr
    first, *lines = run.stdout.splitlines()
    return first, {who: set(cards) for who, *cards in map(str.split, lines)}
