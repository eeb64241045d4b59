"""The figures that stand for the players in the room."""

from collections.abc import Collection
from typing import Literal, TypeAlias, get_args

from klaverjas.rules.seats import Seat

# What a person can look like. The first four are the chairs' defaults.
Guest: TypeAlias = Literal["guest", "silver-bob", "black-curls", "silver-beard", "copper-waves", "moustache"]
Figure: TypeAlias = Literal[Guest, "tesla-mars", "cheng-yi", "tesla-volt"]
GUESTS: tuple[Guest, ...] = get_args(Guest)


def free_figure(seat: Seat, taken: Collection[Guest | None], *wishes: Guest | None) -> Guest:
    """The first wish that nobody else has, or else the chair's default, or any."""
    return next(each for each in (*wishes, GUESTS[seat], *GUESTS) if each and each not in taken)
