"""A game of klaverjassen: its settings and a fold over its actions."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal, TypeAlias

from klaverjas.rules.actions import Action, Deal, Draw
from klaverjas.rules.course import Course, HandPhase
from klaverjas.rules.draw import Drawn, draw_for_lead
from klaverjas.rules.hand import Hand
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.scoring import HandScore, score_hand
from klaverjas.rules.seats import PerTeam, Seat, Team, seat_after
from klaverjas.rules.shuffle import deal

Level: TypeAlias = Literal["beginner", "club", "master"]
Phase: TypeAlias = Literal["idle", "draw", "game-over"] | HandPhase


@dataclass(frozen=True)
class GameSettings:
    """What is fixed when a game starts."""

    target: int = 500
    level: Level = "master"  # of the opponents
    game: Literal["klaverjassen"] = "klaverjassen"


@dataclass(frozen=True)
class Game:
    settings: GameSettings
    drawn: Drawn | None = None
    hand: Hand | None = None
    sheet: tuple[HandScore, ...] = ()

    @property
    def totals(self) -> PerTeam:
        return sum(line.score[0] for line in self.sheet), sum(line.score[1] for line in self.sheet)

    @property
    def winner(self) -> Team | None:
        totals = self.totals
        if max(totals) < self.settings.target:
            return None
        # A hand's two scores are never equal: level sums make the players nat.
        return max((0, 1), key=lambda team: (totals[team], self.sheet[-1].score[team]))

    @property
    def phase(self) -> Phase:
        if self.hand is None:
            return "draw" if self.drawn else "idle"
        return self.hand.course.phase if self.winner is None else "game-over"

    @property
    def turn(self) -> Seat | None:
        return self.hand.course.turn if self.hand else None

    def after(self, action: Action) -> "Game":
        """The next state, or a RefusedError."""
        if isinstance(action, Draw):
            if self.phase != "idle":
                raise RefusedError("wrong-phase")
            return replace(self, drawn=draw_for_lead(action.seed))
        if isinstance(action, Deal):
            if self.drawn is None or self.phase not in ("draw", "hand-over"):
                raise RefusedError("wrong-phase")
            voorhand = seat_after(self.drawn.winner, len(self.sheet))
            return replace(self, hand=Hand(deal(action.seed, voorhand), Course(voorhand, maker=voorhand)))
        if self.hand is None:
            raise RefusedError("wrong-phase")
        hand = self.hand.after(action)
        scored = (score_hand(hand.course),) if hand.course.phase == "hand-over" else ()
        return replace(self, hand=hand, sheet=self.sheet + scored)


def replay(settings: GameSettings, actions: Iterable[Action]) -> Game:
    return reduce(Game.after, actions, Game(settings))
