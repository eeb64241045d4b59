"""Seats are numbered clockwise; partners sit opposite each other."""

from typing import Final, TypeAlias

Seat: TypeAlias = int
Team: TypeAlias = int
PerTeam: TypeAlias = tuple[int, int]

SEATS: Final = (0, 1, 2, 3)


def team_of(seat: Seat) -> Team:
    return seat % 2


def seat_after(seat: Seat, steps: int = 1) -> Seat:
    return (seat + steps) % len(SEATS)


def clockwise_from(first: Seat) -> tuple[Seat, ...]:
    return tuple(seat_after(first, steps) for steps in SEATS)
