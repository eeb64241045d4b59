"""What the film makes up, and marks as made up: prices and a scoreboard. The names are those of cards."""

import random
from itertools import accumulate

VIP = "De Nel"
_BOARD = [("Klaverboer", 1874, 912), (VIP, 1712, 655), ("Schoppenaas", 1648, 431), ("Hartenvrouw", 1566, 208)]


def prices() -> dict[str, object]:
    coins = {"BTC": _quote(50_000, 0.021), "ETH": _quote(2000, -0.014), "SOL": _quote(100, 0.035)}
    words = {"unavailable": "", "stale": "", "period": "Example"}
    return {"kind": "prices", "locale": "en", "words": words, "coins": coins}


def _quote(price: float, change: float) -> dict[str, object]:
    chance = random.Random(price)
    walk = list(accumulate(chance.gauss(0, 0.0012) for _ in range(97)))
    history = [price * (1 + step + (change - walk[-1]) * at / 96 - change) for at, step in enumerate(walk)]
    return {"status": "live", "price": price, "change": change, "history": history}


def scoreboard() -> dict[str, object]:
    entries = [{"name": name, "vip": True, "score": score, "difference": by} for name, score, by in _BOARD]
    months = {"month": "2026-12", "earlier": "2026-11", "later": None}
    return {**months, "entries": entries, "partner": "Cheng Yi", "own": 1}
