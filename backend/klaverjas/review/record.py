"""A finished hand, step by step and with all cards open. No seed and no later card gets into it."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, replace

from klaverjas.rules.actions import Bid, Deal, Draw, Move, Play, Swap
from klaverjas.rules.cards import Card, Suit, for_holding
from klaverjas.rules.counting import Count, count_of
from klaverjas.rules.game import Game, new_game
from klaverjas.rules.play import roem
from klaverjas.rules.play.scoring import HandScore
from klaverjas.rules.play.tricks import Laid
from klaverjas.rules.seats import PerTeam, Seat
from klaverjas.rules.view import SeatView, seat_view
from klaverjas.store.games import Entry, StoredGame

# After each millisecond or so of work. Without a real pause, even on a thread, a replay keeps the
# interpreter's lock from the tables and their queries.
_PAUSE_SECONDS = 0.002
_SKIPPED_AT_ONCE = 10


@dataclass(frozen=True)
class Step:
    """The table after action number `seq`: a move or, without one, a deal."""

    seq: int
    move: Move | None
    dealer: Seat
    held: tuple[tuple[Card, ...], ...]  # by seat
    trick: tuple[Laid, ...]  # a finished one is still lying there
    trick_number: int  # 0 before the first lead
    taker: Seat | None  # once the trick is finished
    trick_roem: int
    trump: Suit | None
    maker: Seat | None
    kraak: int
    multiplier: int
    turned: Card | None
    bottom: Card | None
    points: PerTeam
    roem: PerTeam
    known: Count | None = None  # to the seat that played this card, when it chose


@dataclass(frozen=True)
class HandRecord:
    """Deals that everyone passed belong to the hand that followed them."""

    number: int
    seat: Seat
    steps: tuple[Step, ...]
    own_turns: tuple[int, ...]  # the steps that get a judgement, by `seq`
    score: HandScore
    held_by_others: tuple[Seat, ...] = ()  # the seats that have changed hands since


@dataclass(frozen=True)
class Turn:
    """A move, and all that its seat knew then."""

    seq: int
    view: SeatView
    move: Move
    in_person: bool


@dataclass(frozen=True)
class FinishedHand:
    record: HandRecord
    all_turns: tuple[Turn, ...]

    @property
    def turns(self) -> tuple[Turn, ...]:
        """The reviewer's own."""
        return tuple(turn for turn in self.all_turns if turn.seq in self.record.own_turns)


async def finished_hand(stored: StoredGame, seat: Seat, number: int) -> FinishedHand | None:
    """Hand `number`, counted from 1, or None unless it has been scored."""
    steps, turns = [], []
    for seq, entry, before, after in _replayed(stored):
        action, is_wanted = entry.action, len(before.sheet) + 1 == number
        if is_wanted or seq % _SKIPPED_AT_ONCE == 0:
            await asyncio.sleep(_PAUSE_SECONDS)
        if not is_wanted or isinstance(action, Draw):
            continue
        if isinstance(action, Deal):
            steps.append(_step(seq, None, after))
            continue
        view = seat_view(before, action.seat)
        if isinstance(action, Swap) and len(view.legal) == 1:
            continue  # asked only to keep the seven's place a secret
        step = replace(_step(seq, action, after), known=count_of(view) if isinstance(action, Play) else None)
        # A bid is shown with the cards it was made on, not with the three that it brings in Klaberjass.
        steps.append(replace(step, held=steps[-1].held, bottom=None) if isinstance(action, Bid) else step)
        turns.append(Turn(seq, view, action, entry.author == "person"))
        if len(after.sheet) == number:
            own_turns = tuple(turn.seq for turn in turns if turn.view.seat == seat)
            return FinishedHand(
                HandRecord(number, seat, tuple(steps), own_turns, after.sheet[-1]), tuple(turns)
            )
    return None


def _replayed(stored: StoredGame) -> Iterator[tuple[int, Entry, Game, Game]]:
    game = new_game(stored.settings)
    for seq, entry in enumerate(stored.log):
        before, game = game, game.after(entry.action)
        yield seq, entry, before, game


def _step(seq: int, move: Move | None, game: Game) -> Step:
    assert game.hand is not None
    hand, course, public = game.hand, game.hand.course, seat_view(game, 0)
    taken = course.tricks[-1] if isinstance(move, Play) and not course.trick else None
    stock = public.stock
    return Step(
        seq=seq,
        move=move,
        dealer=course.dealer,
        held=tuple(for_holding(hand.held_by(seat), course.trump) for seat in range(course.seats)),
        trick=taken.cards if taken else course.trick,
        trick_number=len(course.tricks) + bool(course.trick),
        taker=taken.winner if taken else None,
        trick_roem=roem.total(taken.roem) if taken else 0,
        trump=course.trump,
        maker=course.maker if course.trump else None,
        kraak=course.kraak,
        multiplier=course.multiplier,
        turned=course.spare if stock is None else stock.face_up,
        bottom=stock.bottom if stock else None,
        points=public.tally.points,
        roem=public.tally.roem,
    )
