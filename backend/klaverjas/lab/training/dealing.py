"""Random deals and rules for self-play. Seat 0 has named a sensible trump."""

from klaverjas.bots.board.bitboards import (
    DECK,
    LOW_FOURS,
    MUST_TRUMP_PARTNER,
    MUST_UNDERTRUMP,
    NO_ROEM_IN_HAND,
    SIGNALS,
    UNDER_PARTNER,
)
from klaverjas.bots.board.jit import count, inlined, kernel
from klaverjas.bots.board.position import Array
from klaverjas.bots.board.random_draws import gumbel, mix, uniform
from klaverjas.bots.tactics.rules_of_thumb import APPEAL, turned

_SHARE_WITH_HOUSE_RULES = 0.3
_TRUMPING = (0, 0, UNDER_PARTNER, MUST_TRUMP_PARTNER, *[MUST_TRUMP_PARTNER | MUST_UNDERTRUMP] * 2)


@inlined
def some_rules(luck: int) -> tuple[int, int]:
    """Rule bits, and who is voorhand: where a seat may pass, that need not be the maker."""
    if uniform(luck, 60) > _SHARE_WITH_HOUSE_RULES:
        return 0, 0
    others = mix(luck, 61) & NO_ROEM_IN_HAND | mix(luck, 62) & mix(luck, 63) & (SIGNALS | LOW_FOURS)
    return _TRUMPING[mix(luck, 64) % len(_TRUMPING)] | others, max(mix(luck, 65) % 6 - 2, 0)


@kernel
def deal(hands: Array, luck: int) -> None:
    for seat in range(4):
        hands[seat] = 0
    for card in range(32):
        place = mix(luck, card) % count(DECK >> card)
        for seat in range(4):
            place -= 8 - count(hands[seat])
            if place < 0:
                hands[seat] |= 1 << card
                break
    trump, best = 0, -1e9
    for suit in range(4):
        liking = APPEAL[hands[0] >> 8 * suit & 0xFF] + gumbel(luck, 32 + suit)
        if liking > best:
            trump, best = suit, liking
    for seat in range(4):
        hands[seat] = turned(hands[seat], trump)
