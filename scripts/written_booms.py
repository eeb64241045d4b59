"""Writes the seeded sheets that the client's sums are held to: `python -m scripts.written_booms`."""

import json
import random
from dataclasses import asdict
from itertools import product
from pathlib import Path

from klaverjas.rules.house import HANDS_IN_BOOM, HouseRules
from klaverjas.scoresheet import CARD_POINTS, MOST_ROEM, Sheet, WrittenHand, scored, totals

FIXTURE = Path(__file__).parents[1] / "frontend" / "tests" / "support" / "written-booms.jsonl"
_BOOMS_FOR_EACH_CHOICE = 4


def fixture_text() -> str:
    rng, lines = random.Random(162), []
    for kraken, spades, _ in product((False, True), (False, True), range(_BOOMS_FOR_EACH_CHOICE)):
        rules = HouseRules(kraken=kraken, schoppen_dubbel=spades)
        hands = [_hand(rng) for _ in range(HANDS_IN_BOOM)]
        sheet = Sheet(hands=tuple(hands))
        boom = {
            "rules": {"kraken": kraken, "schoppen_dubbel": spades},
            "sheet": sheet.model_dump(),
            "scored": [asdict(scored(hand, rules)) for hand in hands],
            "totals": totals(sheet, rules).model_dump(),
        }
        lines.append(json.dumps(boom, separators=(",", ":")) + "\n")
    return "".join(lines)


def _hand(rng: random.Random) -> WrittenHand:
    """Often at the edge: level sums, a point either way, and all card points with and without a pit."""
    first, second = rng.choices((0, 20, 40, 50, 100, MOST_ROEM), (8, 4, 2, 2, 1, 0.3), k=2)
    level = (CARD_POINTS + second - first) // 2
    points = rng.choice((level - 1, level, level + 1, 0, CARD_POINTS, *rng.sample(range(CARD_POINTS), 3)))
    points = min(max(points, 0), CARD_POINTS)
    return WrittenHand(
        players=rng.randrange(2),
        points=points,
        roem=(first, second),
        pit=rng.choice((None, {CARD_POINTS: 0, 0: 1}.get(points))),
        kraak=rng.choice((0, 0, 1, 2, 3)),
        spades=rng.random() < 0.25,
    )


if __name__ == "__main__":
    FIXTURE.write_text(fixture_text(), encoding="utf-8")
