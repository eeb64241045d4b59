"""A rating's arithmetic. Each deal is a match against par: docs/play/rating.md says why."""

from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple

from openskill.models import PlackettLuce

from klaverjas.rules.game import Level
from klaverjas.rules.seats import Seat, Team, team_of


class Skill(NamedTuple):
    mu: float
    sigma: float


NEWCOMER: Final = Skill(1200, 200)
# The master's is the fixed point of the scale. `python -m benchmarks.rating` measures the others.
LEVELS: Final[dict[Level, int]] = {"beginner": 1300, "club": 1360, "master": 1500}

# The smallest roem. A lead that differs from par by no more is mostly chance.
_DRAWN_WITHIN: Final = 20
_COMPUTER: Final = Skill(LEVELS["master"], 0.001)
# The library's own gamma lets the uncertainty shrink far more slowly than a single deal's luck calls for.
_MODEL: Final = PlackettLuce(*NEWCOMER, beta=500, tau=0.5, gamma=lambda *_: 1.0)


def after_deals(
    people: Mapping[Seat, Skill], seats: int, winners: Iterable[Team | None]
) -> dict[Seat, Skill]:
    """`winners` has the side that did better than par in each deal, or None for a draw.

    A computer player plays the deal for par just as it did at the table, so whatever its level it is par.
    """
    skills = {seat: people.get(seat, _COMPUTER) for seat in range(seats)}
    sides = [[seat for seat in skills if team_of(seat) == team] for team in (0, 1)]
    for winner in winners:
        teams = [[_MODEL.rating(*skills[seat]) for seat in side] for side in sides]
        ranks: list[float] = [0, 0] if winner is None else [winner, 1 - winner]
        for side, rated in zip(sides, _MODEL.rate(teams, ranks=ranks), strict=True):
            skills |= {s: Skill(it.mu, it.sigma) for s, it in zip(side, rated, strict=True) if s in people}
    return {seat: skills[seat] for seat in people}


def winners_of(pars: Iterable[tuple[int, int]]) -> list[Team | None]:
    """From team 0's lead in each deal, and its par."""
    return [None if abs(lead - par) <= _DRAWN_WITHIN else int(lead < par) for lead, par in pars]
