"""Names in any script: which are fit to show, and when two are the same."""

import re
import unicodedata

from klaverjas.catalogue import worded
from klaverjas.players.errors import AccountError

LONGEST_NAME = 40

# Persian, the Indic scripts and emoji need these two; other invisible characters only deceive.
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
_UNSEEN = ("Cc", "Cf", "Cs")
_NO_LETTER = re.compile(r"[^\w ]")
_BLANK_LETTERS = re.compile("[\u115f\u1160\u3164\uffa0\u2800\u034f\ufe00-\ufe0f]")


def shown_name(text: str) -> str:
    name = tidy_text(text)
    if any(unicodedata.category(sign) in ("Cc", "Cs") for sign in name):
        raise AccountError(worded("accounts.control", name=repr(text[:LONGEST_NAME])))
    if not key_of(name):
        raise AccountError(worded("accounts.empty"))
    if len(name) > LONGEST_NAME:
        raise AccountError(worded("accounts.long", name=repr(name[:LONGEST_NAME]), most=LONGEST_NAME))
    return name


def key_of(text: str) -> str:
    """The same for spellings that differ only in case, spacing, width, or the kind of dash or apostrophe.

    Stored logins are hashes of this, so it must not change.
    """
    # By way of upper case, and without the dot, so that Turkish has one i here like everyone else.
    folded = unicodedata.normalize("NFKC", text).upper().casefold().replace("i\N{COMBINING DOT ABOVE}", "i")
    return bare(folded)


def bare(text: str) -> str:
    """Without what cannot be seen, and with one kind of space, dash and apostrophe."""
    text = _BLANK_LETTERS.sub("", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return tidy_text(_NO_LETTER.sub(_bare_sign, " ".join(text.split())))


def _bare_sign(found: re.Match[str]) -> str:
    kind = unicodedata.category(found[0])
    return "-" if kind == "Pd" else "" if kind in _UNSEEN else found[0]


def tidy_text(text: str) -> str:
    if not text.isprintable():
        text = "".join(sign for sign in text if unicodedata.category(sign) != "Cf" or sign in _JOINERS)
    return unicodedata.normalize("NFC", " ".join(text.split()))
