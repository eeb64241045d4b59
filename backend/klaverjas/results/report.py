"""How each kind of player fares, counted from the recorded hands."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from klaverjas.rules.seats import team_of


@dataclass
class Fortunes:
    seats: int = 0  # one for every seat in every hand
    points: int = 0  # the own team's score less the other's
    made_trump: int = 0
    went_nat: int = 0
    pits: int = 0
    raised: int = 0
    raised_and_won: int = 0
    fallbacks: int = 0


def fortunes(records: Iterable[dict[str, Any]]) -> dict[tuple[str, str], Fortunes]:
    """By game, with hands under house rules apart, and by "person" or a computer player's level."""
    counted: dict[tuple[str, str], Fortunes] = defaultdict(Fortunes)
    for record in records:
        nat = record.get("nat") or record.get("bete", False)
        winning_team = team_of(record["maker"] + nat)
        game = record["game"] + (" under house rules" if record.get("rules") else "")
        for seat, player in enumerate(record["players"]):
            row, team = counted[game, player], team_of(seat)
            raised = [seat, True] in record.get("raises", [])
            row.seats += 1
            row.points += record["score"][team] - record["score"][1 - team]
            row.made_trump += seat == record["maker"]
            row.went_nat += seat == record["maker"] and nat
            row.pits += record.get("pit") == team
            row.raised += raised
            row.raised_and_won += raised and team == winning_team
            row.fallbacks += record["fallbacks"][seat]
    return dict(sorted(counted.items()))
