"""What the film makes up, and marks as made up. The names are those of cards."""

import random
from dataclasses import replace
from datetime import UTC, date, datetime
from itertools import accumulate
from typing import Any

from pydantic_core import to_jsonable_python

from klaverjas.daily.standings import Standing
from klaverjas.rules.house import HouseRules
from klaverjas.tables.figures import Guest
from klaverjas.tables.notices import ChairState, Character, NextGame, Seating, ShownTerms
from klaverjas.web.daily.routes import RoomDaily

VIP = "De Nel"
MEMBERS = [
    suit + rank
    for rank in ("aas", "heer", "vrouw", "boer", "tien", "negen")
    for suit in ("Klaver", "Harten", "Schoppen", "Ruiten")
]
_BOARD = [("Klaverboer", 1874, 912), (VIP, 1712, 655), ("Schoppenaas", 1648, 431), ("Hartenvrouw", 1566, 208)]
_FRIENDS: dict[Guest, str] = {
    "guest": VIP,
    "silver-beard": "Ruitenheer",
    "copper-waves": "Hartenvrouw",
    "moustache": "Klaverboer",
}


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


def deals_of_the_day() -> Any:
    standings = [
        Standing(1, "Hartenvrouw", None, 68.8, is_own=False),
        Standing(2, None, "master", 62.5, is_own=False),
        Standing(3, "Klaverboer", None, 54.7, is_own=False),
        Standing(4, None, "club", 42.2, is_own=False),
        Standing(5, None, "beginner", 21.9, is_own=False),
    ]
    day = RoomDaily(
        day=date(2026, 12, 14),
        is_today=True,
        may_begin=True,
        closes_at=datetime(2026, 12, 15, tzinfo=UTC),
        earlier=date(2026, 12, 13),
        later=None,
        entries=len(standings),
        is_complete=True,
        standings=standings,
        own=None,
        streak=0,
        promise="0" * 64,
        secret=None,
    )
    return to_jsonable_python(day)


def friends(game: str) -> Any:
    """The seating of four people."""
    chair = ChairState("here", None, None, connected=True, ready=False, seconds_left=None)
    seating = Seating(
        game=game,
        kind="klaverjassen",
        started=True,
        final_totals=None,
        last_finished=None,
        seat=0,
        host=0,
        leads=True,
        closed=False,
        target=1500,
        level="master",
        rules=HouseRules(),
        next=NextGame("master", HouseRules()),
        terms=ShownTerms(shared=True, tip=False, off_record=False, for_board=False),
        cast=tuple(Character(figure, name) for figure, name in _FRIENDS.items()),
        chairs=tuple(replace(chair, figure=figure, name=name) for figure, name in _FRIENDS.items()),
        draw_commitment=None,
        awaits_cut=False,
        listed=False,
        takes_watchers=False,
        may_list=False,
        talk="chat",
        starts_in=None,
    )
    return to_jsonable_python(seating)
