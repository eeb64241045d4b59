"""Random deals for self-play, with seat 0 as voorhand and a sensibly named trump."""

from klaverjas.bots.board.bitboards import DECK
from klaverjas.bots.board.jit import count, kernel
from klaverjas.bots.board.position import Array
from klaverjas.bots.board.random_draws import gumbel, mix
from klaverjas.bots.tactics.rules_of_thumb import APPEAL, turned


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
