"""A figure over a player's games, laid out for an SVG plot. Places are percentages of its size."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean

_MARGIN = 0.08


@dataclass(frozen=True)
class Plot:
    dots: list[tuple[float, float]]
    line: str
    rules: list[tuple[str, float]]  # labelled levels
    first: datetime
    last: datetime


def plot_of(
    course: Sequence[tuple[datetime, float]], levels: Mapping[str, float], smoothed_over: int = 1
) -> Plot:
    """Games stand at equal distances, whatever the time between them."""
    values = [value for _, value in course]
    low, high = min(*values, *levels.values()), max(*values, *levels.values())

    def down(value: float) -> float:
        return _percent((high - value) / (high - low))

    across = [_percent(at / (len(values) - 1) if len(values) > 1 else 0.5) for at in range(len(values))]
    trend = [fmean(values[max(0, at + 1 - smoothed_over) : at + 1]) for at in range(len(values))]
    return Plot(
        [(x, down(value)) for x, value in zip(across, values, strict=True)],
        " ".join(f"{x},{down(value)}" for x, value in zip(across, trend, strict=True)),
        [(label, down(value)) for label, value in levels.items()],
        course[0][0],
        course[-1][0],
    )


def _percent(share: float) -> float:
    return round(100 * (_MARGIN + share * (1 - 2 * _MARGIN)), 1)
