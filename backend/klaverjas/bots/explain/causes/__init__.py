"""The things that a card player gives as a reason.

Each is a function of a `Case`. It yields a `Cause` only if its facts hold for the seat, and sizes it by how
much of the difference between the two cards' play-outs it accounts for.
"""

from collections.abc import Iterator

from klaverjas.bots.explain.causes import following, keeping, leading, roem
from klaverjas.bots.explain.causes.case import Case, Cause

_ALWAYS = (*roem.CAUSES, *keeping.CAUSES)


def causes_in(case: Case) -> Iterator[Cause]:
    for find in (*(following.CAUSES if case.trick else leading.CAUSES), *_ALWAYS):
        yield from find(case)
