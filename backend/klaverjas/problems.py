"""Turns a validation error into one line that names the cause."""

from pydantic import ValidationError

_LONGEST = 300


def describe(error: ValidationError, *, skip_tag: bool = False) -> str:
    """`skip_tag` leaves out the name of the union member, which pydantic puts first in the path."""
    problem = error.errors()[0]
    where = ".".join(str(part) for part in problem["loc"][skip_tag:])
    what = problem["msg"].removeprefix("Value error, ")
    return (f"{where}: {what}" if where else what)[:_LONGEST]
