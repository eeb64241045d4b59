"""Reading what a club has used so far, and printing figures."""

import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import psutil
from sqlalchemy import text

from benchmarks.load.club import Club
from tests.support.metrics import scrape


@dataclass(frozen=True)
class Reading:
    at: float
    metric: Callable[..., float]
    processor_seconds: dict[str, float]
    megabytes: dict[str, float]  # resident

    def cores(self, part: str, since: "Reading") -> float:
        return (self.processor_seconds[part] - since.processor_seconds[part]) / (self.at - since.at)

    def gain(self, since: "Reading", name: str, **labels: str) -> float:
        return self.metric(f"klaverjas_{name}", **labels) - since.metric(f"klaverjas_{name}", **labels)

    def mean_ms(self, since: "Reading", histogram: str) -> float:
        return 1000 * self.gain(since, f"{histogram}_sum") / max(self.gain(since, f"{histogram}_count"), 1)


def read(club: Club) -> Reading:
    parts = {
        "server": club.processes,
        "workers": [child for process in club.processes for child in process.children()],
        "postgres": _postgres(club),
        "players": [psutil.Process()],
    }
    seconds, megabytes = dict.fromkeys(parts, 0.0), dict.fromkeys(parts, 0.0)
    for part, processes in parts.items():
        for process in processes:
            with suppress(psutil.Error):
                seconds[part] += sum(process.cpu_times()[:4])  # with that of its children that have ended
                megabytes[part] += process.memory_info().rss / 1e6
    # What a virtual machine's host gave to others. Above a few hundredths of a core it spoils the figures.
    seconds["stolen"] = getattr(psutil.cpu_times(), "steal", 0.0)
    at, scraped = time.monotonic(), [scrape(port) for port in club.metrics_ports]
    return Reading(at, lambda name, **labels: sum(it(name, **labels) for it in scraped), seconds, megabytes)


def _postgres(club: Club) -> list[psutil.Process]:
    """Nothing on SQLite, or if it runs on another machine."""
    if club.database.dialect.name == "sqlite":
        return []
    with club.database.connect() as connection, suppress(psutil.Error):
        main = psutil.Process(connection.scalar(text("SELECT pg_backend_pid()"))).parent()
        if main and main.name() == "postgres":
            return [main, *main.children()]
    return []


def percentile_ms(seconds: Sequence[float], percent: float) -> float:
    return 1000 * sorted(seconds)[math.ceil(len(seconds) * percent / 100) - 1] if seconds else math.nan


class Report:
    """A Markdown table, printed as its rows come."""

    def __init__(self) -> None:
        self.rows: list[dict[str, str]] = []

    def add(self, row: dict[str, str]) -> None:
        if not self.rows:
            print("|", " | ".join(row), "|\n" + "|---" * len(row) + "|")
        print("|", " | ".join(row.values()), "|", flush=True)
        self.rows.append(row)
