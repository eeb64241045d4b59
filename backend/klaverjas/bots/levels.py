"""How each level thinks. All keep the tactics; the lower ones imagine fewer deals and notice less."""

from dataclasses import dataclass
from pathlib import Path

from klaverjas.rules.game import Level
from klaverjas.rules.house import Kind


@dataclass(frozen=True)
class Mind:
    ms: float  # the most thinking time for one decision
    most_deals: int
    # Whether it weighs deals by the trump choice, the kraken and the cards played.
    infers: bool
    # Its first impression, the policy's rating, counts as much as this many imagined deals.
    intuition: float
    # Cards rated this many points below the best are not considered, so no level plays absurd ones.
    horizon: float
    makes_exceptions: bool = False
    model: Path | None = None  # by default the one that comes with the package


MINDS: dict[Level, Mind] = {
    "beginner": Mind(ms=20, most_deals=2, infers=False, intuition=0, horizon=20),
    "club": Mind(ms=50, most_deals=16, infers=False, intuition=4, horizon=20),
    "master": Mind(ms=200, most_deals=50_000, infers=True, intuition=60, horizon=60, makes_exceptions=True),
}

# The most imagined deals of a steady player, who counts those instead of time. Ratings and the deals of
# the day rest on this strength.
STEADY_DEALS: dict[Kind, int] = {"klaverjassen": 300, "klaberjass": 40}
# The same for the Tip and the review, which so give the same advice, on any machine and every time.
ADVICE_DEALS: dict[Kind, int] = {"klaverjassen": 1500, "klaberjass": 400}
