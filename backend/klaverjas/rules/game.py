"""A game: its settings and a fold over its actions."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Literal, TypeAlias

from klaverjas.rules.actions import Action, Deal, Draw
from klaverjas.rules.chance import Drawn, draw_for_lead
from klaverjas.rules.house import CLUB_RULES, HANDS_IN_BOOM, HouseRules, Kind
from klaverjas.rules.play.course import HandPhase
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.play.scoring import HandScore, score_hand
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.seats import PerTeam, Seat, Team
from klaverjas.rules.variants import variant_of
from klaverjas.rules.variants.variant import Variant

Level: TypeAlias = Literal["beginner", "club", "master"]
Phase: TypeAlias = Literal["idle", "draw", "game-over"] | HandPhase


@dataclass(frozen=True)
class GameSettings:
    """What is fixed when a game starts."""

    target: int = 500
    level: Level = "master"  # of the opponents
    game: Kind = "klaverjassen"
    rules: HouseRules = CLUB_RULES
    duplicate: int | None = None  # so many hands, each of which counts on its own

    def __post_init__(self) -> None:
        # A rule of the other game must neither change this one nor keep it off the board.
        object.__setattr__(self, "rules", self.rules.for_game(self.game))

    @property
    def hands_in_game(self) -> int | None:
        """Where this is set, the target plays no part."""
        return self.duplicate or (HANDS_IN_BOOM if self.rules.length == "boom" else None)


def settings_for(kind: Kind, target: int, level: Level, rules: HouseRules = CLUB_RULES) -> GameSettings:
    """What a player asks for, as far as that game leaves it open."""
    variant = variant_of(kind)
    return GameSettings(
        variant.fixed_target or target, level if variant.has_levels else "master", kind, rules
    )


@dataclass(frozen=True)
class Game:
    settings: GameSettings
    drawn: Drawn | None = None
    hand: Hand | None = None
    sheet: tuple[HandScore, ...] = ()

    @property
    def variant(self) -> Variant:
        return variant_of(self.settings.game)

    @property
    def seats(self) -> int:
        return self.variant.seats

    @cached_property
    def totals(self) -> PerTeam:
        return sum(line.score[0] for line in self.sheet), sum(line.score[1] for line in self.sheet)

    @property
    def winner(self) -> Team | None:
        totals, hands = self.totals, self.settings.hands_in_game
        goes_on = max(totals) < self.settings.target if hands is None else len(self.sheet) < hands
        if goes_on:
            return None
        if totals[0] != totals[1]:
            return totals.index(max(totals))
        return None if self.variant.plays_on_when_level else self.sheet[-1].winner

    @property
    def phase(self) -> Phase:
        if self.hand is None:
            return "draw" if self.drawn else "idle"
        return self.hand.course.phase if self.winner is None else "game-over"

    @property
    def turn(self) -> Seat | None:
        return self.hand.course.turn if self.hand else None

    @property
    def next_voorhand(self) -> Seat | None:
        """Only while a deal is due."""
        if self.drawn is None or self.phase not in ("draw", "hand-over"):
            return None
        return self.variant.next_voorhand(self.hand.course, self.sheet) if self.hand else self.drawn.winner

    def after(self, action: Action) -> "Game":
        """The next state, or a RefusedError."""
        if isinstance(action, Draw):
            if self.phase != "idle":
                raise RefusedError("wrong-phase")
            return replace(self, drawn=draw_for_lead(action.seed, self.seats))
        if isinstance(action, Deal):
            if (voorhand := self.next_voorhand) is None:
                raise RefusedError("wrong-phase")
            variant, rules = self.variant, self.settings.rules
            return replace(self, hand=variant.hand_type.dealt_from(action.seed, voorhand, rules, action.deck))
        if self.hand is None:
            raise RefusedError("wrong-phase")
        hand = self.hand.after(action)
        scored = (score_hand(hand.course),) if hand.course.is_played_out else ()
        return replace(self, hand=hand, sheet=self.sheet + scored)


def new_game(settings: GameSettings) -> Game:
    return Game(settings)


def replay(settings: GameSettings, actions: Iterable[Action]) -> Game:
    return reduce(Game.after, actions, new_game(settings))
