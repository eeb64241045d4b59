"""One decision on laid-out cards. Only the pupil's own are known, so nothing hidden can leave the server."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from klaverjas.engine.answers import view_of
from klaverjas.engine.requests import parse
from klaverjas.rules.actions import Bid, Move, Play, Swap
from klaverjas.rules.cards import Card
from klaverjas.rules.events import events_between
from klaverjas.rules.play.course import Course
from klaverjas.rules.play.needs import needs
from klaverjas.rules.view import SeatView, hand_view
from klaverjas.tables.notices import Character, ShownTerms, Update, cast_for

_TERMS = ShownTerms(shared=False, tip=False, off_record=True, for_board=False)


def position(request: Mapping[str, Any]) -> SeatView:
    """From the keys of the engine's `choose`, which refuses what no deal could have led to."""
    return view_of(parse(json.dumps({"op": "choose", "seat": 0, "decision": "card", **request})))


@dataclass(frozen=True)
class Exercise:
    id: str
    view: SeatView
    right: tuple[Move, ...]  # the best first
    shown_tricks: int = 0  # how many of the earlier tricks the pupil sees being played
    after: tuple[Card, ...] = ()  # what the others add to the trick

    def opening(self, cast: tuple[Character, ...]) -> list[Update]:
        """The table as it is found, and each card up to the pupil's turn."""
        course = self._course
        earlier = course.tricks[: len(course.tricks) - self.shown_tricks]
        start = replace(course, tricks=earlier, trick=())
        views = self._views(start, [laid.card for laid in course.plays[len(start.plays) :]])
        views[-1] = replace(views[-1], legal=self.view.legal, refusals=self.view.refusals)
        return [
            self._update(views[0], views[0], cast),
            *(self._update(*pair, cast) for pair in pairwise(views)),
        ]

    def ending(self, move: Move, cast: tuple[Character, ...]) -> list[Update]:
        """The table after a right move, with nobody in turn."""
        if not isinstance(move, Play):
            view = replace(self._after_call(move), legal=(), refusals={}, turn=None)
            return [replace(self._update(view, view, cast), seq=1)]
        views = self._views(self._course, [move.card, *self.after])
        views[-1] = replace(views[-1], turn=None)
        # As in the coached game, the trick stays on the table while the coach speaks of it.
        terms = replace(_TERMS, coached=True)
        return [replace(self._update(*pair, cast), terms=terms) for pair in pairwise(views)]

    @property
    def _course(self) -> Course:
        assert self.view.course is not None
        return self.view.course

    def _after_call(self, move: Move) -> SeatView:
        if isinstance(move, Bid):  # more cards would be dealt, and nobody has laid them out
            return self.view
        course, dealt = self._course.after(move), self.view.dealt
        if isinstance(move, Swap) and move.swaps and (stock := self.view.stock):
            dealt = tuple(stock.turned if card == stock.seven else card for card in dealt)
        return hand_view(course, self.view.seat, dealt)

    def _views(self, start: Course, cards: Sequence[Card]) -> list[SeatView]:
        courses = [start]
        for card in cards:
            seat = courses[-1].turn
            assert seat is not None
            courses.append(courses[-1].after(Play(seat, card)))
        views = (hand_view(course, self.view.seat, self.view.dealt) for course in courses)
        return [
            replace(view, legal=(), refusals={}, needs=needs(course, view.tally, view.hand))
            for view, course in zip(views, courses, strict=True)
        ]

    def _update(self, before: SeatView, view: SeatView, cast: tuple[Character, ...]) -> Update:
        assert view.course is not None
        events = () if view is before else events_between(before, replace(view, turn=view.course.turn))
        seq = len(view.course.plays)
        return Update(
            game=self.id,
            seq=seq,
            cast=cast_for(view.game, cast, view.seat),
            terms=_TERMS,
            view=view,
            events=events,
        )
