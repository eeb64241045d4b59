"""The WebSocket's messages. The client's types are generated from these: see scripts/message_types.py."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from klaverjas.rules.actions import Move
from klaverjas.rules.game import Level
from klaverjas.rules.house import CLUB_RULES, HouseRules
from klaverjas.rules.refusals import Refusal
from klaverjas.tables.figures import Guest
from klaverjas.tables.live.tips import Tip
from klaverjas.tables.notices import (
    Dismissed,
    Invited,
    Paused,
    Phrase,
    PublicUpdate,
    Said,
    Seating,
    TableRefusal,
    Update,
    Vacant,
    Watchers,
)
from klaverjas.tables.talk import LONGEST_CHAT

_GameId = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
_Salt = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
_Seat = Annotated[int, Field(ge=0, le=3)]


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class _AtAction(_Request):
    """Names the moment it was meant for, so that a repeated or late copy changes nothing."""

    game: _GameId
    seq: int = Field(ge=0, le=1_000_000)


class NewGameRequest(_Request):
    """On a connection for the deals of a day it starts those, whatever else it asks for."""

    type: Literal["new-game"]
    replacing: _GameId | None
    salt: _Salt | None = None
    level: Level = "master"
    rules: HouseRules = CLUB_RULES
    rated: bool = False


class InviteRequest(_Request):
    """Opens a table of friends, with the sender as its host."""

    type: Literal["invite"]
    name: str
    figure: Guest | None = None
    level: Level = "master"
    rules: HouseRules = CLUB_RULES


class SitRequest(_Request):
    type: Literal["sit"]
    seat: _Seat
    name: str
    figure: Guest | None = None  # a wish: one that someone else has is not given


class ChairRequest(_Request):
    """Gives the chair up, starts the game, has a computer player stand in, or takes the seat back."""

    type: Literal["stand", "start", "away", "back"]


class ReleaseRequest(_Request):
    """The host frees the chair of the person with this name."""

    type: Literal["release"]
    seat: _Seat
    name: str


class SwapRequest(_Request):
    """The host moves someone to another chair, and whoever sat there to theirs."""

    type: Literal["swap-chairs"]
    seat: _Seat
    to: _Seat


class DoorRequest(_Request):
    """The host closes the table to newcomers, or opens it."""

    type: Literal["door"]
    closed: bool


class OpennessRequest(_Request):
    """The host lists the table among the open ones or not, and takes watchers or not."""

    type: Literal["openness"]
    listed: bool
    watchers: bool


class NextGameRequest(_Request):
    """The host chooses for the game that has yet to start."""

    type: Literal["next-game"]
    level: Level
    rules: HouseRules


HostRequest: TypeAlias = ReleaseRequest | SwapRequest | DoorRequest | OpennessRequest | NextGameRequest


class CutRequest(_Request):
    """A browser's salt for the draw, which it sends by itself from a chair in the lobby."""

    type: Literal["cut"]
    salt: _Salt


class DealRequest(_AtAction):
    """Among friends, the deal comes when all have asked for it."""

    type: Literal["deal"]
    salt: _Salt | None = None


class RematchRequest(_AtAction):
    type: Literal["rematch"]
    salt: _Salt | None = None


class MoveRequest(_AtAction):
    """One of the view's legal moves, sent back as it came. Its seat must be the sender's own."""

    type: Literal["move"]
    move: Annotated[Move, Field(discriminator="type")]


class TipRequest(_AtAction):
    type: Literal["tip"]


class SayRequest(_Request):
    type: Literal["say"]
    phrase: Phrase


class ChatRequest(_Request):
    type: Literal["chat"]
    text: str = Field(max_length=LONGEST_CHAT)


class Ping(_Request):
    type: Literal["ping"]


@dataclass(frozen=True)
class Pong:
    type: Literal["pong"] = "pong"


@dataclass(frozen=True)
class Refused:
    code: Refusal | TableRefusal | Literal["malformed", "too-large", "too-fast"]
    detail: str
    type: Literal["refused"] = "refused"


ClientMessage: TypeAlias = Annotated[
    NewGameRequest
    | InviteRequest
    | SitRequest
    | ChairRequest
    | HostRequest
    | CutRequest
    | DealRequest
    | RematchRequest
    | MoveRequest
    | TipRequest
    | SayRequest
    | ChatRequest
    | Ping,
    Field(discriminator="type"),
]
ServerMessage: TypeAlias = Annotated[
    Update
    | PublicUpdate
    | Vacant
    | Seating
    | Said
    | Watchers
    | Invited
    | Paused
    | Dismissed
    | Tip
    | Refused
    | Pong,
    Field(discriminator="type"),
]

CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)
SERVER_MESSAGE: TypeAdapter[ServerMessage] = TypeAdapter(ServerMessage)
