"""Why a bot chose as it did: a code and its parameters, from which the Tip makes one sentence.

`card` and `instead` are cards, `suit` and `other` suits. Chances are whole percentages. `gain` is in
points of this hand's score difference, doubling included, and `deals` counts imagined deals.
"""

from dataclasses import dataclass, field
from typing import Final, SupportsFloat

from klaverjas.rules.actions import Move

PARAMS: Final[dict[str, tuple[str, ...]]] = {
    # Cards. The rules allow nothing else.
    "only-card": ("card",),
    # A tactic ruled out `instead`, which would otherwise have been the first thought or the alternative.
    "draw-trumps": ("card", "instead"),
    "spare-trumps": ("card", "instead"),
    "guard-ten": ("card", "instead"),
    "leave-partners-trick": ("card", "instead"),
    "keep-ace": ("card", "instead"),
    "beware-ruff": ("card", "instead"),
    "smear-safely": ("card", "instead"),
    # Against tactic number `tactic`: never worse than `instead`, and better in `chance` of the deals.
    "exception": ("card", "instead", "tactic", "chance"),
    # Against it too: better than `instead` by more than luck explains.
    "exception-pays": ("card", "instead", "tactic", "deals"),
    # In the last tricks, in either game: proven for every deal that fits, whatever anyone plays.
    "never-worse": ("card", "instead"),
    "certain-game": ("card", "instead"),
    # The numbers, against the runner-up `instead`. The chance of winning the game, of the own team
    # going nat, or of the other team going nat:
    "wins-game": ("card", "instead", "chance", "other_chance"),
    "avoids-nat": ("card", "instead", "chance", "other_chance"),
    "forces-nat": ("card", "instead", "chance", "other_chance"),
    # It completes `roem` in a trick that is surely the own team's, and gains.
    "makes-roem": ("card", "instead", "roem", "gain"),
    # `instead` would complete `roem` in a trick that the opponents are winning.
    "denies-roem": ("card", "instead", "roem", "gain"),
    "best-average": ("card", "instead", "gain", "deals"),
    # The policy rates it so far above every other card that no deal was imagined.
    "clear-at-sight": ("card", "instead", "gain"),
    # No gain of a point or more was found.
    "close-call": ("card", "instead"),
    # With signals: what the card tells the partner, or answers,
    "signal-ace": ("card", "suit"),
    "signal-ten": ("card", "suit"),
    "signal-not-here": ("card", "suit"),
    "signal-jack": ("card", "suit"),
    "answer-signal": ("card", "suit"),
    "answer-kleintje-boer": ("card", "suit"),
    # or what is wrong with the first thought, `instead`.
    "false-signal": ("card", "instead"),
    "unwanted-suit": ("card", "instead"),
    # The partner could not tell that the lead `instead` is a winner.
    "hides-master": ("card", "instead"),
    # Trump, against the runner-up `other`; `chance` is that of not going nat.
    "trump-jack-and-nine": ("suit", "chance"),
    "trump-best-average": ("suit", "other", "gain", "chance"),
    "trump-wins-game": ("suit", "other", "chance", "other_chance"),
    "trump-close-call": ("suit", "other", "chance"),
    # Play or pass, which also uses Klaberjass's bid-pays and bid-pass.
    "bid-wins-game": ("chance", "other_chance"),
    "bid-close-call": ("suit", "chance"),
    # Kraken; `chance` is that of the own team winning the hand (for defenders: of nat).
    "kraak-weak-hand": (),  # without the trump jack or nine, three trumps and a side ace
    "kraak-unlikely": ("chance",),  # not in over half of the simulations
    "kraak-too-risky": ("chance",),  # likely enough, but a loss would cost more than a win gains
    "kraak-pays": ("chance",),
    # Klaberjass, which also uses only-card, best-average, close-call and wins-game. `gain` may be 0 here.
    "bid-pays": ("suit", "gain", "chance"),  # over passing; `chance` of not going bete
    "bid-pass": ("suit", "gain", "chance"),  # over the best bid, `suit`, with its `chance` of not going bete
    "swap-pays": ("card", "gain"),  # `card` is the turned one
    "swap-keep": ("card", "gain"),
    "no-seven": (),
    "avoids-bete": ("card", "instead", "chance", "other_chance"),
    "forces-bete": ("card", "instead", "chance", "other_chance"),
}

# A difference in chance is named as the reason from this size.
TELLING_CHANCE = 0.03


@dataclass(frozen=True)
class Reason:
    code: str
    params: dict[str, str | int] = field(default_factory=dict)


@dataclass(frozen=True)
class Decision:
    action: Move
    reason: Reason


def because(code: str, **params: str | int) -> Reason:
    assert set(params) == set(PARAMS[code]), code
    return Reason(code, params)


def percent(chance: SupportsFloat) -> int:
    return round(100 * float(chance))
