"""Drawing an evening's next round, and rearranging it by hand."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from itertools import permutations

from sqlalchemy import Connection, delete, insert

from klaverjas.competitions import reading
from klaverjas.competitions.draw import SEATS, DrawnRound, Four, Party, draw
from klaverjas.competitions.model import Competition, Evening, Placing
from klaverjas.competitions.refusals import DoubtError, NotDoneError
from klaverjas.players.tokens import hash_of, new_token
from klaverjas.store.schema import booms, minutes, placings


def next_round(competition: Competition, evenings: Sequence[Evening], evening: Evening) -> DrawnRound:
    """The rounds after it are planned too, so that this one leaves them room. That can take seconds."""
    if len(evening.here) < SEATS:
        raise NotDoneError("too-few")
    order = rota(evenings, evening)
    pairs = _pairs(competition, evening, order) if competition.regulations.partners == "fixed" else None
    parties = sorted(pairs or [(each,) for each in order], key=lambda party: max(map(order.index, party)))
    pins = {each.id: each.pinned_to for each in competition.people if each.pinned_to}
    earlier = [boom.four for boom in evening.booms]
    drawn = draw(parties, max(evening.rounds - evening.drawn, 1), random.Random(), earlier, pins)[0]
    seated = {each for party in parties for each in party}
    return replace(drawn, bench=drawn.bench + [each for each in order if each not in seated])


def rota(evenings: Sequence[Evening], evening: Evening) -> list[str]:
    """Those who are here, from whoever has gone longest without sitting out. Latecomers go last."""
    last, times = {}, Counter[str]()
    for number, each in enumerate([*(other for other in evenings if other.id != evening.id), evening]):
        for placing in each.placings:
            if placing.number is None:
                last[placing.entrant] = number, placing.round
                times[placing.entrant] += 1
    late = set(evening.late_for(evening.drawn))
    return sorted(
        evening.here, key=lambda it: (it in late, last.get(it, ()), times[it], hash_of(evening.id + it))
    )


def keep(connection: Connection, competition: Competition, evening: Evening, drawn: DrawnRound) -> None:
    round_ = evening.drawn + 1
    for number, four in enumerate(drawn.tables, start=1):
        _lay(connection, competition, evening, round_, number, four)
    _place(connection, evening, [Placing(entrant, round_) for entrant in drawn.bench])


def take_back(connection: Connection, evening: Evening, round_: int) -> None:
    if round_ > evening.drawn:
        return
    has_penalty = any(minute.round == round_ for minute in evening.penalties)
    if round_ < evening.drawn or has_penalty or any(boom.is_begun for boom in evening.booms_of(round_)):
        raise NotDoneError("round-begun")
    for table in (booms, placings, minutes):
        connection.execute(delete(table).filter_by(evening=evening.id, round=round_))


def swap(connection: Connection, evening: Evening, round_: int, one: str, other: str) -> None:
    """Either may sit out, or have come late. Whoever has gone home gets no place on the bench."""
    placed = evening.placed_in(round_)
    known = placed.keys() | evening.here
    if one == other or not {one, other} <= known or round_ > evening.drawn:
        raise NotDoneError("choose-two")
    places = [placed.get(each, Placing(each, round_)) for each in (one, other)]
    if not any(place.number for place in places):
        raise NotDoneError("neither-seated")
    for place in places:
        if place.number is None:
            continue
        boom = evening.boom(round_, place.number)
        # A phone sheet knows only sides, so its names may still be put right.
        if boom.result or boom.is_online:
            raise NotDoneError("table-begun", number=place.number)
    swapped = [replace(places[0], entrant=other), replace(places[1], entrant=one)]
    _unplace(connection, evening, round_, (one, other))
    _place(connection, evening, [it for it in swapped if it.number or it.entrant in evening.here])


def check_pins(competition: Competition, evening: Evening, round_: int, *swapped: str) -> None:
    numbers = {each: place.number for each, place in evening.placed_in(round_).items()}
    for each, other in permutations(swapped):
        pin = competition.entrants[each].pinned_to
        if pin and numbers.get(other) not in (pin, None):
            raise DoubtError("pinned", {"is_sure": "yes"}, "swap", name=competition.name_of(each), number=pin)


def waiting_for(evening: Evening, round_: int) -> list[str]:
    """Those who are here without a table. The bench comes first, having waited longest."""
    return [each for each in evening.bench_of(round_) if each in evening.here] + evening.late_for(round_)


def add_table(connection: Connection, competition: Competition, evening: Evening, round_: int) -> None:
    waiting = waiting_for(evening, round_)
    if len(waiting) < SEATS or round_ != evening.drawn:
        raise NotDoneError("too-few-waiting")
    is_fixed = competition.regulations.partners == "fixed"
    parties = _pairs(competition, evening, waiting)[:2] if is_fixed else [(each,) for each in waiting[:SEATS]]
    four = draw(parties, 1, random.Random(), [boom.four for boom in evening.booms])[0].tables[0]
    _unplace(connection, evening, round_, four)
    _lay(connection, competition, evening, round_, len(evening.booms_of(round_)) + 1, four)


def _pairs(competition: Competition, evening: Evening, people: Sequence[str]) -> list[Party]:
    """Those without their partner make pairs for the evening. Of an odd number, the first is left out."""
    free, pairs = dict.fromkeys(people), list[Party]()

    def join(wished: Iterable[Party]) -> None:
        for pair in wished:
            if free.keys() >= set(pair):
                pairs.append(pair)
                del free[pair[0]], free[pair[1]]

    join((each, competition.entrants[each].partner or "") for each in people)
    if len(free) % 2:
        del free[next(iter(free))]
    join(boom.four[side::2] for boom in reversed(evening.booms) for side in (0, 1))
    alone = sorted(free, key=lambda each: hash_of(evening.id + each))
    return pairs + list(zip(alone[::2], alone[1::2], strict=True))


def _lay(
    connection: Connection, competition: Competition, evening: Evening, round_: int, number: int, four: Four
) -> None:
    rules = reading.RULES.dump_python(competition.rules)
    boom = {"id": new_token(), "evening": evening.id, "round": round_, "number": number, "rules": rules}
    connection.execute(insert(booms), boom)
    _place(connection, evening, [Placing(entrant, round_, number, seat) for seat, entrant in enumerate(four)])


def _place(connection: Connection, evening: Evening, new: Sequence[Placing]) -> None:
    if new:
        connection.execute(insert(placings), [{"evening": evening.id, **asdict(each)} for each in new])


def _unplace(connection: Connection, evening: Evening, round_: int, people: Sequence[str]) -> None:
    of_round = delete(placings).filter_by(evening=evening.id, round=round_)
    connection.execute(of_round.where(placings.c.entrant.in_(people)))
