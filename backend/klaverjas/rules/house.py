"""House rules: what a table may choose to do differently. The defaults are the club's own rules."""

from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, Final, Literal, Self

if TYPE_CHECKING:
    from klaverjas.rules.course import Kind

HANDS_IN_BOOM: Final = 16


@dataclass(frozen=True)
class HouseRules:
    trumping: Literal["amsterdam", "rotterdam"] = "amsterdam"
    under_partner: bool = False  # whether a trump may go under a partner's
    trump: Literal["named", "turned"] = "named"
    length: Literal["target", "boom"] = "target"
    kraken: bool = True
    schoppen_dubbel: bool = True
    roem_in_hand: bool = True
    signals: bool = False
    sequences: Literal["best", "all"] = "best"  # in Klaberjass

    def for_game(self, kind: "Kind") -> Self:
        """With the other game's rules back at their defaults."""
        if kind == "klaberjass":
            return type(self)(sequences=self.sequences)
        return replace(self, sequences=CLUB_RULES.sequences)

    def departures(self) -> dict[str, str | bool]:
        """The rules that differ from the club's, as the engine protocol and a hand's record write them."""
        usual = asdict(CLUB_RULES)
        return {name: choice for name, choice in asdict(self).items() if choice != usual[name]}


CLUB_RULES: Final = HouseRules()
