"""Forms' fields, as people type them."""

import re
import secrets
from datetime import date
from typing import Annotated, Final

from fastapi import Form, Path

from klaverjas.competitions.refusals import NotDoneError
from klaverjas.competitions.regulations import MOST_ROUNDS
from klaverjas.players.names import tidy_text
from klaverjas.players.tokens import hash_of

LONGEST_TITLE: Final = 80
LONGEST_NOTE: Final = 200

Text = Annotated[str, Form(max_length=1000)]
Texts = Annotated[list[str] | None, Form()]
Ticked = Annotated[bool, Form()]
Round = Annotated[int, Path(ge=1, le=MOST_ROUNDS)]

# With or without a point, comma or space between the thousands.
_NUMBER = re.compile(r"[0-9]{1,9}|[0-9]{1,3}([., ][0-9]{3}){1,2}")
_YEARS = range(1990, 2200)


def number(text: str, least: int, most: int, *, blank: int | None = None) -> int:
    text = tidy_text(text)
    if not text and blank is not None:
        return blank
    if not text:
        raise NotDoneError("blank")
    if not _NUMBER.fullmatch(text) or not least <= (value := int(re.sub("[., ]", "", text))) <= most:
        raise NotDoneError("number", typed=repr(text[:20])[1:-1], least=least, most=most)
    return value


def words(text: str, longest: int, *, is_needed: bool = False) -> str:
    text = "".join(sign for sign in tidy_text(text) if sign.isprintable() or sign == "\N{ZERO WIDTH JOINER}")
    if len(text) > longest:
        raise NotDoneError("too-long", most=longest)
    if is_needed and not text:
        raise NotDoneError("blank")
    return text


def day(text: str) -> date:
    try:
        if (found := date.fromisoformat(text)).year in _YEARS:
            return found
    except ValueError:
        pass
    raise NotDoneError("day")


def id_from(once: str, *parts: object) -> str:
    """Each showing of a page has a `once` of its own, so a form that is sent twice makes one thing."""
    return hash_of(repr((once or secrets.token_hex(8), *parts)))[:16]
