"""Who is at a table, as a browser is told it."""

from typing import Literal

from klaverjas.rules.seats import Seat
from klaverjas.tables.changes import chairs, deadlines
from klaverjas.tables.figures import GUESTS
from klaverjas.tables.live.services import Services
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
        rated=terms.is_rated,
        matched=terms.matched,
        pair=terms.pair_for is not None,
        evening="evening" in terms.counts_for,
        round_and_table=terms.round_and_table,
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


def seating_for(seat: Seat | None, table: TableState, services: Services) -> Seating:
    """Without a chair there are no clocks in it, so that a move changes nothing for a watcher."""
    settings, now = table.game.settings, services.now()
    coming, due = (
        table.next_settings or settings,
        {} if seat is None else deadlines.stand_ins(table, services.patience),
    )
    start = None if seat is None else deadlines.matched_start(table)
    talk: Literal["phrases", "chat"] = "phrases" if table.is_listed or seat is None else "chat"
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
        cast=cast_of(table, services.cast),
        chairs=states,
        draw_commitment=table.terms.deals.commitment(table.secret) if is_between_games else None,
        awaits_cut=not table.log and seat is not None and table.chairs[seat].salt is None,
        listed=table.is_listed,
        takes_watchers=table.takes_watchers,
        may_list=services.has_open_tables,
        talk=talk if services.has_talk else "none",
        starts_in=None if start is None else max(0.0, (start - now).total_seconds()),
    )
