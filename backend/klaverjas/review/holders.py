"""A chair at a shared table can change hands, and nobody answers for what was played in it before."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from sqlalchemy import Connection, Row, select

from klaverjas.review.record import FinishedHand
from klaverjas.rules.actions import Deal, Draw
from klaverjas.rules.seats import Seat
from klaverjas.store import games
from klaverjas.store.schema import chairs, seats, tables

_COLUMNS = "seat", "player", "first_hand"


def as_held(connection: Connection, player: str, game_id: str, hand: FinishedHand) -> FinishedHand:
    """The hand as that player reviews it, who is judged only if it was theirs."""
    record, holders = hand.record, _holders(connection, game_id)
    others = _held_by_others(holders, record.number, (it.view.seat for it in hand.all_turns if it.in_person))
    if not any((it.seat, it.player) == (record.seat, player) for it in holders):
        others.add(record.seat)  # they sat down after the end
    own_turns = () if record.seat in others else record.own_turns
    return replace(hand, record=replace(record, own_turns=own_turns, held_by_others=tuple(sorted(others))))


def held_by_others(connection: Connection, stored: games.StoredGame) -> list[set[Seat]]:
    """For each hand, the seats that have changed hands since."""
    holders = _holders(connection, stored.id)
    in_person = (
        [it.action.seat for it in deal if it.author == "person" and not isinstance(it.action, Deal | Draw)]
        for deal in games.played_deals(stored.log)
    )
    return [_held_by_others(holders, number, each) for number, each in enumerate(in_person, 1)]


def _holders(connection: Connection, game_id: str) -> Sequence[Row[tuple[Seat, str, int]]]:
    """Those at the game's end, or else those who sit there now."""
    at_the_end = select(*seats.c[_COLUMNS]).filter_by(game_id=game_id)
    now = select(*chairs.c[_COLUMNS]).join(tables).filter_by(game_id=game_id)
    return connection.execute(at_the_end).all() or connection.execute(now).all()


def _held_by_others(
    holders: Sequence[Row[tuple[Seat, str, int]]], number: int, in_person: Iterable[Seat]
) -> set[Seat]:
    have_left = set(in_person) - {it.seat for it in holders}
    return have_left | {it.seat for it in holders if it.first_hand > number}
