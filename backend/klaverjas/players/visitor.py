"""A person in the club."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["guest", "vip", "member"]


@dataclass(frozen=True)
class Visitor:
    player: str
    kind: Kind
    name: str | None = None
    cookie_hash: str | None = field(default=None, repr=False)  # of a guest

    @property
    def target(self) -> int:
        return 500 if self.kind == "guest" else 1500

    @property
    def gets_tips(self) -> bool:
        return self.kind != "guest"
