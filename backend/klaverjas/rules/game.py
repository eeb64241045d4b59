"""A game: its settings and a fold over its actions."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from typing import ClassVar, Literal, TypeAlias

from klaverjas.rules.actions import Action, Deal, Draw
from klaverjas.rules.course import Course, HandPhase, Kind
from klaverjas.rules.draw import Drawn, draw_for_lead
from klaverjas.rules.hand import Hand
from klaverjas.rules.house import CLUB_RULES, HANDS_IN_BOOM, HouseRules
from klaverjas.rules.klaberjass import KlaberjassCourse, KlaberjassHand
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.scoring import HandScore, score_hand
from klaverjas.rules.seats import PerTeam, Seat, Team, seat_after

Level: TypeAlias = Literal["beginner", "club", "master"]
Phase: TypeAlias = Literal["idle", "draw", "game-over"] | HandPhase


@dataclass(frozen=True)
class GameSettings:
    """What is fixed when a game starts."""

    target: int = 500
    level: Level = "master"  # of the opponents
    game: Kind = "klaverjassen"
    rules: HouseRules = CLUB_RULES

    def __post_init__(self) -> None:
        # A rule of the other game must neither change this one nor keep it off the board.
        object.__setattr__(self, "rules", self.rules.for_game(self.game))

    @property
    def hands_in_game(self) -> int | None:
        """Where this is set, the target plays no part."""
        return HANDS_IN_BOOM if self.rules.length == "boom" else None


@dataclass(frozen=True)
class Game:
    """A game of klaverjassen. `new_game` picks the class that the settings ask for."""

    seats: ClassVar[int] = Course.seats

    settings: GameSettings
    drawn: Drawn | None = None
    hand: Hand | None = None
    sheet: tuple[HandScore, ...] = ()

    @property
    def totals(self) -> PerTeam:
        return sum(line.score[0] for line in self.sheet), sum(line.score[1] for line in self.sheet)

    @property
    def winner(self) -> Team | None:
        totals, hands = self.totals, self.settings.hands_in_game
        goes_on = max(totals) < self.settings.target if hands is None else len(self.sheet) < hands
        if goes_on:
            return None
        return self._tie_winner() if totals[0] == totals[1] else totals.index(max(totals))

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
            return replace(self, drawn=draw_for_lead(action.seed, self.seats))
        if isinstance(action, Deal):
            if self.drawn is None or self.phase not in ("draw", "hand-over"):
                raise RefusedError("wrong-phase")
            voorhand = self._next_voorhand(self.hand.course) if self.hand else self.drawn.winner
            return replace(self, hand=self._deal(action.seed, voorhand))
        if self.hand is None:
            raise RefusedError("wrong-phase")
        hand = self.hand.after(action)
        scored = (score_hand(hand.course),) if hand.course.is_played_out else ()
        return replace(self, hand=hand, sheet=self.sheet + scored)

    def _deal(self, seed: str, voorhand: Seat) -> Hand:
        return Hand.dealt_from(seed, voorhand, self.settings.rules)

    def _next_voorhand(self, previous: Course) -> Seat:
        return seat_after(previous.voorhand)

    def _tie_winner(self) -> Team | None:
        return self._last_hand_winner()

    def _last_hand_winner(self) -> Team:
        # A hand's two scores are never equal: level sums make the players nat.
        score = self.sheet[-1].score
        return score.index(max(score))


@dataclass(frozen=True)
class KlaberjassGame(Game):
    seats: ClassVar[int] = KlaberjassCourse.seats

    def _deal(self, seed: str, voorhand: Seat) -> Hand:
        return KlaberjassHand.dealt_from(seed, voorhand, self.settings.rules)

    def _next_voorhand(self, previous: Course) -> Seat:
        """After four passes the other player deals; otherwise whoever scored more."""
        return previous.dealer if previous.trump is None else 1 - self._last_hand_winner()

    def _tie_winner(self) -> Team | None:
        return None


def new_game(settings: GameSettings) -> Game:
    return KlaberjassGame(settings) if settings.game == "klaberjass" else Game(settings)


def replay(settings: GameSettings, actions: Iterable[Action]) -> Game:
    return reduce(Game.after, actions, new_game(settings))
