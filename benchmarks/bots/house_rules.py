"""How `master` fares under each house rule: against `beginner`, and against itself blind to the rule.

python -m benchmarks.bots.house_rules [RULE ...]

Whole duplicate hands, with trump, kraken and doubling. The players are limited by imagined deals and not
by time, so a run repeats exactly, and two players differ only where the rule makes them.
"""

import argparse
import math
import random
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from klaverjas.bots.fallback import safe_move
from klaverjas.bots.levels import MINDS
from klaverjas.bots.player import warm_up
from klaverjas.lab.arena.contestants import Contestant, OwnPlayer
from klaverjas.lab.arena.duplicate import Result, finish_hand, summarise
from klaverjas.rules.actions import Move
from klaverjas.rules.house import CLUB_RULES, HANDS_IN_BOOM, HouseRules
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.play.scoring import score_hand
from klaverjas.rules.seats import PerTeam
from klaverjas.rules.variants.klaberjass import KlaberjassHand
from klaverjas.rules.view import SeatView, hand_view

MASTER = OwnPlayer(replace(MINDS["master"], ms=math.inf, most_deals=48))
BEGINNER = OwnPlayer(replace(MINDS["beginner"], ms=math.inf))

TABLES = {
    "club": CLUB_RULES,
    "rotterdam": HouseRules(trumping="rotterdam"),
    "rotterdam-no-undertrump": HouseRules(trumping="rotterdam-no-undertrump"),
    "under-partner": HouseRules(under_partner=True),
    "turned": HouseRules(trump="turned"),
    "free": HouseRules(trump="free"),
    "low-fours": HouseRules(low_fours=True),
    "no-kraken": HouseRules(kraken=False),
    "no-doubling": HouseRules(schoppen_dubbel=False),
    "no-roem": HouseRules(roem_in_hand=False),
    "signals": HouseRules(signals=True),
    "sequences": HouseRules(sequences="all"),
    "all": HouseRules("rotterdam-no-undertrump", True, "turned", "target", False, False, False, True, True),
}
# The rules that a player can overlook and still follow the game.
MAY_BE_BLIND = ("rotterdam-no-undertrump", "turned", "free", "no-doubling", "no-roem", "signals")


@dataclass(frozen=True)
class Wrapped:
    choose: Callable[[SeatView, int], Move]

    def close(self) -> None:
        """There is nothing to release."""


def blind(view: SeatView, seed: int) -> Move:
    """Master that imagines the club's rules. It bids by counting trumps, and sees what it may play itself."""
    assert view.course is not None
    if view.phase == "bid":
        return safe_move(view)
    if view.phase == "trump" and view.course.bids:
        return MASTER.choose(view, seed)
    course = replace(view.course, rules=CLUB_RULES, spare=None, bids=())
    imagined = hand_view(course, view.seat, view.dealt)
    return MASTER.choose(imagined if imagined.legal == view.legal else view, seed)


def both_seatings(first: Contestant, second: Contestant, start: Hand, name: str) -> list[PerTeam]:
    """The first contestant's score and the other's, as team 0 and as team 1."""
    scores = []
    for team, teams in enumerate(((first, second), (second, first))):
        course = finish_hand(teams, start, name).course
        score = score_hand(course).score if course.is_played_out else (0, 0)
        scores.append((score[team], score[1 - team]))
    return scores


def match(rules: HouseRules, other: Contestant, pairs: int, seed: int) -> str:
    results = []
    for number in range(pairs):
        name, kind = f"house/{seed}/{number}", KlaberjassHand if rules.sequences == "all" else Hand
        scores = both_seatings(MASTER, other, kind.dealt_from(name, number % 2, rules), name)
        results.append(Result(number, sum(ours - theirs for ours, theirs in scores), hands=2, wins=0))
    return f"{summarise(results)} a hand"


def last_hand_of_boom(pairs: int, seed: int) -> str:
    """Against master that plays for the hand's points, from standings up to 300 apart."""
    results = []
    for number in range(pairs):
        name = f"house/{seed}/{number}"
        totals = 2000 + random.Random(name).randint(-300, 300), 2000

        def for_the_boom(view: SeatView, luck: int, totals: PerTeam = totals) -> Move:
            standing = replace(view, totals=totals, hands_in_game=HANDS_IN_BOOM, hand_number=HANDS_IN_BOOM)
            return MASTER.choose(standing, luck)

        scores = both_seatings(Wrapped(for_the_boom), MASTER, Hand.dealt_from(name, number % 2), name)
        wins = sum(
            (totals[team] + ours, ours) > (totals[1 - team] + theirs, theirs)
            for team, (ours, theirs) in enumerate(scores)
        )
        results.append(Result(number, 100 * (wins - 1), hands=2, wins=wins))
    return f"{summarise(results)} percentage points of booms won, over 50"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="RULE", default=[*TABLES, "boom"])
    parser.add_argument("--beginner", type=int, default=100, help="pairs against beginner")
    parser.add_argument("--blind", type=int, default=300, help="pairs against the blind master")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    if unknown := set(options.tables) - {*TABLES, "boom"}:
        parser.error(f"no such rule: {', '.join(unknown)}; there are {', '.join(TABLES)} and boom")
    warm_up()
    for name in options.tables:
        if name == "boom":
            if options.blind:
                print(f"boom, against blind: {last_hand_of_boom(options.blind, options.seed)}", flush=True)
            continue
        others: list[tuple[str, Contestant, int]] = [("beginner", BEGINNER, options.beginner)]
        others += [("blind", Wrapped(blind), options.blind)] * (name in MAY_BE_BLIND)
        for other, player, pairs in (each for each in others if each[2]):
            print(f"{name}, against {other}: {match(TABLES[name], player, pairs, options.seed)}", flush=True)
    print(f"{time.process_time():.0f} s of processor time")


if __name__ == "__main__":
    main()
