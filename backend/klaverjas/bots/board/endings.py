"""Every way in which the last tricks of a known deal can end, whatever anyone plays."""

import numpy as np

from klaverjas.bots.board.jit import inlined, kernel, lowest
from klaverjas.bots.board.position import Array, Position, final_score, legal_in, play

MOST_TRICKS = 3
_MOST_PLIES = 4 * MOST_TRICKS
_MOST_ENDINGS = 3**3 * 2**4  # after a given lead


@inlined
def _choices(position: Position, hands: Array) -> int:
    return legal_in(position, hands[position.seat & 3] & ~position.gone)


@inlined
def _note(position: Position, scores: Array, first: int, end: int) -> int:
    """Adds the score unless scores[first:end] has it, and gives the new end."""
    scores[end, 0], scores[end, 1] = final_score(position, 0), final_score(position, 1)
    for row in range(first, end):
        if scores[row, 0] == scores[end, 0] and scores[row, 1] == scores[end, 1]:
            return end
    return end + 1


@kernel
def _walk(line: Array, untried: Array, deals: Array, cards: Array, scores: Array, starts: Array) -> int:
    """Depth first from `line[0]`: `line[n]` is the position n cards on, `untried[n]` its other choices."""
    end = 0
    for deal in range(len(deals)):
        for option in range(len(cards)):
            starts[deal, option] = end
            depth, untried[0] = 0, 1 << cards[option]
            while depth >= 0:
                if not untried[depth]:
                    depth -= 1
                    continue
                line[depth + 1] = line[depth]
                play(line[depth + 1], lowest(untried[depth]))
                untried[depth] &= untried[depth] - 1
                if line[depth + 1].ply == 32:
                    end = _note(line[depth + 1], scores, starts[deal, option], end)
                else:
                    depth += 1
                    untried[depth] = _choices(line[depth], deals[deal])
    return end


def endings_after(position: Position, deals: Array, cards: Array) -> tuple[Array, Array]:
    """The scores[ending, team] that can come about, and the row where those of each [deal, card] start."""
    scores = np.empty((len(deals) * len(cards) * _MOST_ENDINGS, 2), np.int64)
    starts = np.zeros((len(deals), len(cards)), np.int64)
    line, untried = np.repeat(position, _MOST_PLIES + 1), np.zeros(_MOST_PLIES, np.int64)
    return scores[: _walk(line, untried, deals, cards, scores, starts)], starts
