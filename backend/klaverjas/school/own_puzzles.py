"""A player's own wrong cards, which come back as puzzles until they are solved."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from klaverjas.review.kept import Mistake
from klaverjas.review.record import FinishedHand
from klaverjas.rules.actions import Play
from klaverjas.rules.view import hand_view
from klaverjas.school.exercise import Exercise
from klaverjas.store.players.schooling import Try

# Long enough to have forgotten the answer, and short enough for the next evening.
REST = timedelta(hours=20)
_ONE_IN = 3


def id_of(mistake: Mistake) -> str:
    return f"{mistake.game_id}-{mistake.seq}"


def next_mistake(
    mistakes: Sequence[Mistake], tries: Sequence[Try], now: datetime, is_asked: bool
) -> Mistake | None:
    """Unasked, every third puzzle is one that has rested. One that was not tried goes before one that was."""
    tried = {each.puzzle: each for each in tries}
    seen_at = {each.puzzle: each.tried_at for each in tries}
    unsolved = [it for it in mistakes if id_of(it) not in tried or not tried[id_of(it)].solved]
    if not is_asked:
        is_its_turn = len(tries) % _ONE_IN == _ONE_IN - 1 and not (
            tries and tries[-1].puzzle in map(id_of, mistakes)
        )
        unsolved = [
            it for it in unsolved if is_its_turn and now - seen_at.get(id_of(it), it.ended_at) >= REST
        ]
    return min(
        unsolved, key=lambda it: seen_at[id_of(it)].timestamp() if id_of(it) in seen_at else 0, default=None
    )


def exercise_of(mistake: Mistake, hand: FinishedHand) -> Exercise:
    view = next(turn.view for turn in hand.turns if turn.seq == mistake.seq)
    assert view.course is not None
    right = tuple(Play(view.seat, card) for card in mistake.good_cards)
    return Exercise(id_of(mistake), hand_view(view.course, view.seat, view.dealt), right)
