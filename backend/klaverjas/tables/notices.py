"""What a table tells the people at it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from klaverjas.rules.events import Event
from klaverjas.rules.game import Level
from klaverjas.rules.house import HouseRules, Kind
from klaverjas.rules.refusals import Refusal
from klaverjas.rules.seats import PerTeam, Seat
from klaverjas.rules.variants import variant_of
from klaverjas.rules.view import PublicView, SeatView
from klaverjas.store.players.sessions import Ending
from klaverjas.tables.figures import Figure, Guest

TableRefusal: TypeAlias = Literal[
    "stale",
    "no-game",
    "not-your-seat",
    "unavailable",
    "tip-for-members",
    "no-tip",
    "bad-name",
    "name-taken",
    "seat-taken",
    "table-closed",
    "already-started",
    "not-the-host",
    "too-many-tables",
    "played-already",
    "no-such-day",
    "no-talk",
    "after-the-hand",
    "talk-too-fast",
    "no-open-tables",
]
Dismissal: TypeAlias = Literal[
    Ending, "no-cookie", "no-table", "moved", "no-watchers", "club-full", "too-many-connections"
]
# None says anything about cards. A greeting may come during a hand, and a remark on play only after it.
Greeting: TypeAlias = Literal["hello", "good-luck", "one-moment", "cheers", "goodbye"]
Phrase: TypeAlias = Literal[
    Greeting, "well-played", "nice-roem", "sorry", "pity", "close", "hats-off", "thanks"
]
Presence: TypeAlias = Literal["computer", "joining", "here", "gone", "replaced"]


@dataclass(frozen=True)
class Character:
    figure: Figure
    name: str | None  # None for a person who plays alone


def default_cast(west: str, north: str, east: str) -> tuple[Character, ...]:
    others = Character("tesla-mars", west), Character("cheng-yi", north), Character("tesla-volt", east)
    return Character("guest", None), *others


def cast_for(kind: Kind, four: tuple[Character, ...], host_seat: Seat = 0) -> tuple[Character, ...]:
    """The cast turns with the host. Two players sit opposite each other."""
    cast = four[:: len(four) // variant_of(kind).seats]
    return cast[-host_seat:] + cast[:-host_seat]


@dataclass(frozen=True)
class Proof:
    """It gives every card of a deal away, so it is only for a hand that is over."""

    seq: int  # the action number of the draw or the deal
    secret: str
    salts: tuple[str, ...]
    seed: str


@dataclass(frozen=True)
class ShownTerms:
    """What a browser needs of a table's terms."""

    shared: bool  # other people may sit here
    tip: bool  # for those who are entitled to one
    off_record: bool  # nothing comes of it, and its deals cannot be checked
    for_board: bool  # it counts for the monthly scoreboard
    coached: bool = False
    rated: bool = False
    matched: bool = False  # the club seats people here, and starts the game
    pair: bool = False  # two partners gather here, to be matched
    evening: bool = False  # it is a table of a club evening, whose chairs are given out
    round_and_table: tuple[int, int] | None = None
    sealed: bool = False  # other tables get the same cards, so the proof of its deals comes later


@dataclass(frozen=True, kw_only=True)
class _AfterAction:
    """The game after action number `seq` - 1. Without events it is a snapshot, to be shown at once."""

    game: str
    seq: int
    cast: tuple[Character, ...]
    terms: ShownTerms
    events: tuple[Event, ...] = ()
    commitment: str | None = None  # to the next deal's secret, while that deal can be asked for
    proof: Proof | None = None  # of the draw, or of the hand that is over
    draw_commitment: str | None = None  # for the viewer's next game of their own; told once for each game


@dataclass(frozen=True, kw_only=True)
class Update(_AfterAction):
    view: SeatView
    type: Literal["update"] = "update"


@dataclass(frozen=True, kw_only=True)
class PublicUpdate(_AfterAction):
    """For a watcher, and for a newcomer who waits for the next deal."""

    view: PublicView
    type: Literal["public-update"] = "public-update"


@dataclass(frozen=True)
class ChairState:
    presence: Presence
    name: str | None
    figure: Guest | None
    connected: bool
    ready: bool
    seconds_left: float | None  # until a computer player takes over


@dataclass(frozen=True)
class NextGame:
    level: Level
    rules: HouseRules


@dataclass(frozen=True)
class Seating:
    """Who is at a shared table."""

    game: str
    kind: Kind
    started: bool
    final_totals: PerTeam | None
    last_finished: str | None  # the id of the last game that was played to its end here
    seat: Seat | None
    host: Seat
    leads: bool  # whether the viewer may do what a host does
    closed: bool
    target: int
    level: Level
    rules: HouseRules
    next: NextGame
    terms: ShownTerms
    cast: tuple[Character, ...]
    chairs: tuple[ChairState, ...]
    draw_commitment: str | None  # in the lobby, and after a game
    awaits_cut: bool  # in the lobby, for the viewer's salt
    listed: bool
    takes_watchers: bool
    may_list: bool
    talk: Literal["none", "phrases", "chat"]  # what the viewer may say
    starts_in: float | None  # seconds, while matched people wait for more
    type: Literal["seating"] = "seating"


@dataclass(frozen=True)
class Said:
    seat: Seat | None  # None for a watcher
    phrase: Phrase | None
    text: str | None  # typed
    type: Literal["said"] = "said"


@dataclass(frozen=True)
class Watchers:
    count: int
    type: Literal["watchers"] = "watchers"


@dataclass(frozen=True)
class Invited:
    table: str  # the token for the link
    type: Literal["invited"] = "invited"


@dataclass(frozen=True)
class Paused:
    """Whether the database is away."""

    paused: bool
    type: Literal["paused"] = "paused"


@dataclass(frozen=True)
class Vacant:
    """The visitor has no game to come back to."""

    cast: tuple[Character, ...]
    draw_commitment: str | None = None
    type: Literal["vacant"] = "vacant"


@dataclass(frozen=True)
class Dismissed:
    """This connection is over, and should not be made again without asking."""

    reason: Dismissal
    type: Literal["dismissed"] = "dismissed"


Notice: TypeAlias = Update | PublicUpdate | Vacant | Seating | Said | Watchers | Paused | Dismissed


class DismissedError(Exception):
    def __init__(self, reason: Dismissal) -> None:
        super().__init__(reason)
        self.reason: Dismissal = reason


class DeclinedError(Exception):
    """A request that changed nothing."""

    def __init__(self, code: Refusal | TableRefusal, detail: str) -> None:
        super().__init__(detail)
        self.code: Refusal | TableRefusal = code
