"""The connections at a table, and what each is told: a seat's view, the public view, or who sits where."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from klaverjas.rules.actions import Deal, Draw
from klaverjas.rules.events import Event, Milestone, events_between
from klaverjas.rules.seats import Seat
from klaverjas.rules.view import PublicView, SeatView, public_view, seat_view
from klaverjas.tables.changes import play
from klaverjas.tables.live.gallery import Gallery
from klaverjas.tables.live.seating import cast_of, seating_for, shown_terms
from klaverjas.tables.live.services import Services
from klaverjas.tables.live.visit import Visit
from klaverjas.tables.notices import (
    Dismissal,
    Dismissed,
    Notice,
    Proof,
    PublicUpdate,
    Said,
    Update,
    Watchers,
)
from klaverjas.tables.state import TableState

DRAWN = (Milestone("drawn"),)


class Audience:
    def __init__(self, table_id: str, services: Services) -> None:
        self.visits: dict[str, Visit] = {}  # by player
        self.gallery = Gallery(
            table_id, services, self.watchers_here, lambda count: self.tell_all(Watchers(count))
        )
        self._services = services
        self._views: dict[Seat | None, PublicView] = {}  # as last told, since events lie between two views

    def watchers_here(self) -> int | None:
        return sum(visit.watches for visit in self.visits.values()) if self.visits else None

    def add(self, visit: Visit, table: TableState, events: tuple[Event, ...] = ()) -> None:
        self.visits[visit.player] = visit
        if table.terms.is_shared:
            self._tell(visit, seating_for(table.chair_of(visit.player), table, self._services))
        self._tell_game(table, visit, events)
        if self.gallery.count:
            self._tell(visit, Watchers(self.gallery.count))
        if visit.watches:
            self.gallery.keep_count()

    def remove(self, visit: Visit) -> None:
        if self.visits.get(visit.player) is visit:
            del self.visits[visit.player]

    def send_away(self, visit: Visit, reason: Dismissal) -> None:
        """Someone who came without a link finds out at their next request, and connects anew."""
        self.remove(visit)
        if visit.token is not None:
            self._tell(visit, Dismissed(reason))

    def tell_all(self, notice: Notice) -> None:
        for visit in self.visits.values():
            self._tell(visit, notice)

    def pass_on(self, said: Said, table: TableState) -> None:
        """Not to someone who is still at the door."""
        for visit in self.visits.values():
            if _sees_game(table, visit):
                self._tell(visit, said)

    def follow(self, before: TableState, after: TableState) -> None:
        """Tells of every action in between, to each who stayed in their place. The others get a snapshot."""
        is_same_game = before.game_id == after.game_id
        self._send_unwelcome_away(after)
        # First, so that a browser learns its seat before it sees the draw.
        self._tell_seating(before, after)
        stayed: list[Visit] = []
        moved: list[Visit] = []
        for visit in self.visits.values():
            has_stayed = is_same_game and _place_of(before, visit) == _place_of(after, visit)
            (stayed if has_stayed else moved).append(visit)
        if is_same_game:
            for step in _steps(before, after):
                self._tell_step(before, step, stayed)
                before = step
        else:
            self._views = {}
        for visit in moved:
            self._tell_game(after, visit, DRAWN if after.seq == 1 and not is_same_game else ())

    def _tell(self, visit: Visit, notice: Notice) -> None:
        if visit.watches:
            self.gallery.tell(visit, notice)
        else:
            visit.tell(notice)

    def _send_unwelcome_away(self, table: TableState) -> None:
        for visit in list(self.visits.values()):
            if not visit.is_let_in(table, self._services.has_open_tables):
                self.send_away(visit, "no-table")
            elif visit.watches and not table.takes_watchers:
                self.send_away(visit, "no-watchers")

    def _tell_seating(self, before: TableState, after: TableState) -> None:
        if not after.terms.is_shared:
            return
        seating = cache(lambda seat: seating_for(seat, after, self._services))
        is_news = cache(lambda: seating(None) != seating_for(None, before, self._services))
        for visit in self.visits.values():
            seat = after.chair_of(visit.player)
            if not visit.watches or seat is not None or is_news():
                self._tell(visit, seating(seat))

    def _tell_step(self, before: TableState, after: TableState, visits: list[Visit]) -> None:
        places = {visit: after.seat_of(visit.player) for visit in visits if _sees_game(after, visit)}
        earlier = {seat: self._view(before, seat) for seat in places.values()}
        self._views = {}
        updates = {
            seat: self._update(after, seat, events_between(view, self._view(after, seat)))
            for seat, view in earlier.items()
        }
        for visit, seat in places.items():
            self._tell(visit, updates[seat])

    def _tell_game(self, table: TableState, visit: Visit, events: tuple[Event, ...]) -> None:
        if table.log and _sees_game(table, visit):
            update = self._update(table, table.seat_of(visit.player), events)
            self._tell(visit, replace(update, draw_commitment=visit.draw_commitment(table.game_id)))

    def _view(self, table: TableState, seat: Seat | None) -> PublicView:
        if seat not in self._views:
            self._views[seat] = public_view(table.game) if seat is None else seat_view(table.game, seat)
        return self._views[seat]

    def _update(
        self, table: TableState, seat: Seat | None, events: tuple[Event, ...]
    ) -> Update | PublicUpdate:
        view, source = self._view(table, seat), table.terms.deals
        common: dict[str, Any] = {"game": table.game_id, "seq": table.seq, "events": events}
        common |= {"cast": cast_of(table, self._services.cast), "terms": shown_terms(table.terms)}
        if view.phase in play.BEFORE_A_DEAL:
            common["commitment"] = source.commitment(table.secret)
        is_sealed = source.sealed_until is not None and self._services.now() < source.sealed_until
        if view.phase in ("draw", "hand-over", "game-over") and not is_sealed:
            common["proof"] = _proof_of_last_shuffle(table)
        return (
            Update(view=view, **common) if isinstance(view, SeatView) else PublicUpdate(view=view, **common)
        )


def _sees_game(table: TableState, visit: Visit) -> bool:
    return visit.watches or table.chair_of(visit.player) is not None


def _place_of(table: TableState, visit: Visit) -> tuple[bool, Seat | None]:
    return _sees_game(table, visit), table.seat_of(visit.player)


def _steps(before: TableState, after: TableState) -> Iterator[TableState]:
    """The table after each newer action, with the secret that the next deal then had."""
    game = before.game
    for seq in range(before.seq + 1, after.seq):
        game = game.after(after.log[seq - 1].action)
        spent = (entry.action.secret for entry in after.log[seq:] if isinstance(entry.action, Deal))
        yield replace(after, log=after.log[:seq], game=game, secret=next(spent, None) or after.secret)
    if after.seq > before.seq:
        yield after


def _proof_of_last_shuffle(table: TableState) -> Proof | None:
    for seq in reversed(range(table.seq)):
        if isinstance(deal := table.log[seq].action, Deal | Draw):
            return Proof(seq, deal.secret, deal.salts, deal.seed) if deal.secret else None
    return None
