"""Who is at a table, as a browser is told it."""

from datetime import datetime, timedelta

from klaverjas.tables.changes import chairs, deadlines
from klaverjas.tables.figures import GUESTS
from klaverjas.tables.notices import ChairState, Character, NextGame, Seating, ShownTerms, cast_for
from klaverjas.tables.state import TableState
from klaverjas.tables.terms import Terms


def shown_terms(terms: Terms) -> ShownTerms:
    return ShownTerms(
        shared=terms.is_shared,
        tip=terms.tip,
        off_record="history" not in terms.counts_for,
        for_board="board" in terms.counts_for,
        coached=terms.coached,
        rated="rating" in terms.counts_for,
        sealed=terms.deals.sealed_until is not None,
    )


def cast_of(table: TableState, four: tuple[Character, ...]) -> tuple[Character, ...]:
    cast = list(cast_for(table.game.settings.game, four, table.cast_seat))
    seated = {seat: chair for seat, chair in table.chairs.items() if not chair.joining}
    if (first := table.cast_seat) not in seated:
        # Only a person can be the guest, so the computer player there takes a part that nobody is using.
        lender = min(seated, default=(first + 1) % len(cast))
        cast[first], cast[lender] = cast[lender], cast[first] if seated else cast[lender]
    for seat, chair in seated.items():
        usual = GUESTS[seat if table.terms.is_shared else 0]
        cast[seat] = Character(chair.figure or usual, chair.name)
    return tuple(cast)


def seating_for(
    player: str, table: TableState, four: tuple[Character, ...], patience: timedelta, now: datetime
) -> Seating:
    settings, seat = table.game.settings, table.chair_of(player)
    coming, due = table.next_settings or settings, deadlines.stand_ins(table, patience)
    states = tuple(
        ChairState(
            presence=chairs.presence_of(chair),
            name=chair.name if chair else None,
            figure=chair.figure if chair else None,
            connected=bool(chair and chair.visit),
            ready=bool(table.log) and chair is not None and chair.salt is not None,
            seconds_left=max(0.0, (due[each] - now).total_seconds()) if each in due else None,
        )
        for each, chair in enumerate(map(table.chairs.get, range(table.game.seats)))
    )
    is_between_games = not table.log or table.game.winner is not None
    return Seating(
        game=table.game_id,
        kind=settings.game,
        started=bool(table.log),
        final_totals=None if table.game.winner is None else table.game.totals,
        last_finished=table.last_finished,
        seat=seat,
        host=table.host_seat,
        leads=table.terms.sitters == "anyone" and chairs.leads(table, seat),
        closed=table.is_closed,
        target=settings.target,
        level=settings.level,
        rules=settings.rules,
        next=NextGame(coming.level, coming.rules),
        terms=shown_terms(table.terms),
        cast=cast_of(table, four),
        chairs=states,
        draw_commitment=table.terms.deals.commitment(table.secret) if is_between_games else None,
        awaits_cut=not table.log and seat is not None and table.chairs[seat].salt is None,
    )
