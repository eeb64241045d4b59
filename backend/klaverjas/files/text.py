"""Bytes to text, for files that people saved with whatever program they had."""

from typing import NamedTuple

from charset_normalizer import from_bytes


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(content: bytes) -> Decoded:
    """Raises UnicodeError unless it is UTF-8, UTF-16 or Windows-1252."""
    # With no sample to judge, the first encoding that fits the whole file wins. A sample would be
    # judged as prose, which a list of names is not, and then valid UTF-8 can lose to Windows-1252.
    match = from_bytes(
        content, steps=1, chunk_size=0, cp_isolation=["utf_8", "utf_16", "cp1252"], preemptive_behaviour=False
    ).best()
    if match is None:
        raise UnicodeError("it is not text in UTF-8, UTF-16 or Windows-1252")
    return Decoded(str(match), match.encoding)
