"""A person in the club."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["guest", "vip", "member"]


@dataclass(frozen=True)
class Visitor:
    player: str  # the key that seats are stored under
    kind: Kind
    name: str | None = None

    @property
    def target(self) -> int:
        return 500 if self.kind == "guest" else 1500

    @property
    def gets_tips(self) -> bool:
        return self.kind != "guest"
