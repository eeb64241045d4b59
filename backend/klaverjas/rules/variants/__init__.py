"""The games that the club plays. Ask a game's `Variant` instead of comparing its name."""

from typing import Final

from klaverjas.rules.house import Kind
from klaverjas.rules.variants.klaberjass import Klaberjass
from klaverjas.rules.variants.variant import Variant

VARIANTS: Final[dict[Kind, Variant]] = {variant.kind: variant for variant in (Variant(), Klaberjass())}


def variant_of(kind: Kind) -> Variant:
    return VARIANTS[kind]
