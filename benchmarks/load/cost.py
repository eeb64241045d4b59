"""Processor time for each action, of this checkout and of others, in turns."""

import os
import subprocess
import sys
from pathlib import Path

from benchmarks.load.gauges import Report

_HERE = Path(__file__).parents[2]
_PARTS = "server", "postgres", "players"
_CARDS_A_HAND = 32


def compare(others: list[Path], tables: int, seconds: float, rounds: int, processes: int) -> None:
    """Each runs its own load command, since an older server cannot open a newer database."""
    report = Report()
    runs = {str(other): (other.resolve(), [str(tables)]) for other in others}
    runs["this checkout"] = _HERE, [str(tables)]
    if processes > 1:
        several = "--processes", str(processes)
        runs[f"{processes} processes that share them"] = _HERE, [str(tables), *several]
        runs[f"{processes} processes with as many each"] = _HERE, [str(processes * tables), *several]
    for name, (checkout, options) in [*runs.items()] * rounds:
        row = _load_run(checkout, [*options, "--seconds", str(seconds)])
        # Three seats of the four are computer players', and each hand has a deal.
        actions = float(row["bot moves/s"]) * 4 / 3 + float(row["cards/s"]) / _CARDS_A_HAND
        report.add(
            {
                "server": name,
                "actions/s": f"{actions:.0f}",
                **{f"{part} ms": f"{1000 * float(row[f'{part} cores']) / actions:.2f}" for part in _PARTS},
                **{column: row[column] for column in ("move p99 ms", "bot p99 ms", "allowed ms")},
                "stolen cores": row.get("stolen cores", ""),
            }
        )


def _load_run(checkout: Path, options: list[str]) -> dict[str, str]:
    command = [sys.executable, "-m", "benchmarks.load", "tables", *options]
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(checkout / "backend"), str(checkout)])}
    printed = subprocess.run(command, cwd=checkout, env=env, stdout=subprocess.PIPE, text=True, check=True)
    names, _, figures = (line.strip("| ").split(" | ") for line in printed.stdout.splitlines())
    return dict(zip(names, figures, strict=True))
