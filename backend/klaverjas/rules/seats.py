"""Seats are numbered clockwise; partners sit opposite each other. With two seats, each is its own team."""

from typing import Final, TypeAlias

Seat: TypeAlias = int
Team: TypeAlias = int
PerTeam: TypeAlias = tuple[int, int]

SEATS: Final = (0, 1, 2, 3)


def team_of(seat: Seat) -> Team:
    return seat % 2


def seat_after(seat: Seat, steps: int = 1, seats: int = len(SEATS)) -> Seat:
    return (seat + steps) % seats


def clockwise_from(first: Seat, seats: int = len(SEATS)) -> tuple[Seat, ...]:
    return tuple(seat_after(first, steps, seats) for steps in range(seats))
