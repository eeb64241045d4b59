"""The WebSocket's messages. The client's types are generated from these: see scripts/message_types.py."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from klaverjas.rules.actions import Move
from klaverjas.rules.game import Level
from klaverjas.rules.refusals import Refusal
from klaverjas.tables.notices import Dismissed, TableRefusal, Update, Vacant
from klaverjas.tables.tips import Tip

_GameId = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class _AtAction(_Request):
    """Names the moment it was meant for, so that a repeated or late copy changes nothing."""

    game: _GameId
    seq: int = Field(ge=0, le=1_000_000)


class NewGameRequest(_Request):
    type: Literal["new-game"]
    replacing: _GameId | None
    level: Level = "master"


class DealRequest(_AtAction):
    type: Literal["deal"]


class MoveRequest(_AtAction):
    """One of the view's legal moves, sent back as it came. Its seat must be the sender's own."""

    type: Literal["move"]
    move: Annotated[Move, Field(discriminator="type")]


class TipRequest(_AtAction):
    type: Literal["tip"]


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
    NewGameRequest | DealRequest | MoveRequest | TipRequest | Ping,
    Field(discriminator="type"),
]
ServerMessage: TypeAlias = Annotated[
    Update | Vacant | Dismissed | Tip | Refused | Pong, Field(discriminator="type")
]

CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)
SERVER_MESSAGE: TypeAdapter[ServerMessage] = TypeAdapter(ServerMessage)
