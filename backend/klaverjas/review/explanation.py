"""Why a card was a mistake. The engine's own reason is about its runner-up, which may be a third card."""

from klaverjas.bots.board.position import Array
from klaverjas.bots.reasons import TELLING_CHANCE, because, percent
from klaverjas.review.judgement import Advice
from klaverjas.rules.actions import Play
from klaverjas.rules.seats import team_of
from klaverjas.rules.variants import variant_of
from klaverjas.rules.view import SeatView

_ESTIMATES = {"other_chance", "deals"}
_GUESSES = {"close-call", "clear-at-sight"}


def advice_against(view: SeatView, played: Play, advice: Advice, points: Array, weights: Array) -> Advice:
    """`points[deal]` are the score differences after the played card and after the advised one."""
    assert view.course is not None
    assert isinstance(advice.move, Play)
    is_principle = advice.reason not in _GUESSES and not _ESTIMATES & advice.params.keys()
    if is_principle and advice.params.get("instead") == played.card:
        return advice

    shares, cards = weights / weights.sum(), {"card": advice.move.card, "instead": played.card}
    won, gain = shares @ (points > 0), round(shares @ (points[:, 1] - points[:, 0]))
    if won[1] - won[0] >= TELLING_CHANCE:
        nat = variant_of(view.game).nat_word
        plays = team_of(view.course.maker) == team_of(view.seat)
        code, chances = (f"avoids-{nat}", 1 - won) if plays else (f"forces-{nat}", won)
        reason = because(code, **cards, chance=percent(chances[1]), other_chance=percent(chances[0]))
    elif gain > 0:
        reason = because("best-average", **cards, gain=gain, deals=len(weights))
    else:
        return advice
    return Advice(advice.move, reason.code, dict(reason.params))
