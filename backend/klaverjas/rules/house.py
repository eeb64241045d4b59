"""House rules: what a table may choose to do differently. The defaults are the club's own rules."""

from dataclasses import dataclass
from typing import Literal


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


CLUB_RULES = HouseRules()
