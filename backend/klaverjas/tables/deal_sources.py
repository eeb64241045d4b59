"""Where a table's cards come from, and when the secret behind a deal may be shown.

docs/play/fair-deals.md and the browsers repeat these hashes.
"""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from typing import Annotated, ClassVar, Literal, TypeAlias

from pydantic import Field

from klaverjas.rules.actions import Deal, Draw
from klaverjas.rules.cards import Card

# Where nobody has cut. Without it the seed would be the hash of the secret alone, which is the commitment.
NO_SALT = "0" * 32


def new_secret() -> str:
    return secrets.token_hex(32)


def _hash(*parts: str) -> str:
    return sha256(":".join(parts).encode()).hexdigest()


def secret_after(game: str | None, own: str) -> str:
    """One of many from a secret that is never shown: for the draw of the game that replaces this one."""
    return _hash(own, game or "")


@dataclass(frozen=True)
class FairShuffle:
    """From the table's own secret, promised beforehand, and the players' salts."""

    sealed_until: ClassVar[None] = None
    type: Literal["shuffle"] = "shuffle"

    def draw(self, secret: str, salts: Iterable[str]) -> Draw:
        deal = self.deal(0, secret, salts)
        return Draw(deal.seed, secret, deal.salts)

    def commitment(self, secret: str) -> str | None:
        return _hash(secret)

    def deal(self, number: int, secret: str, salts: Iterable[str]) -> Deal:
        """The salts are sorted, so that the server has no order to choose."""
        given = tuple(sorted(salts)) or (NO_SALT,)
        return Deal(_hash(secret, *given), secret, given)


@dataclass(frozen=True)
class GivenLayout:
    """Decks that were laid out beforehand, each from the top. After the last, the first comes again."""

    decks: tuple[tuple[Card, ...], ...] = field(repr=False)
    seed: str = ""  # of the draw, and of a spare deck
    sealed_until: ClassVar[None] = None
    type: Literal["layout"] = "layout"

    def draw(self, secret: str, salts: Iterable[str]) -> Draw:
        return Draw(self.seed)

    def commitment(self, secret: str) -> str | None:
        return None

    def deal(self, number: int, secret: str, salts: Iterable[str]) -> Deal:
        return Deal(self.seed, deck=self.decks[number % len(self.decks)])


@dataclass(frozen=True)
class SharedBoard:
    """The same cards at every table that has this board. No proof is shown until all have played."""

    secret: str = field(repr=False)
    sealed_until: datetime
    name: str = ""
    type: Literal["board"] = "board"

    def draw(self, secret: str, salts: Iterable[str]) -> Draw:
        return Draw(_hash(self.secret, "draw"))

    def commitment(self, secret: str) -> str | None:
        return None

    @property
    def promise(self) -> str:
        """For all its deals at once."""
        return _hash(self.secret)

    def deal(self, number: int, secret: str, salts: Iterable[str]) -> Deal:
        own = _hash(self.secret, str(number))
        return Deal(_hash(own), own)


DealSource: TypeAlias = Annotated[FairShuffle | GivenLayout | SharedBoard, Field(discriminator="type")]
