"""Names that a reader would take for each other, such as Anna with a Cyrillic first letter."""

import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import count

from confusable_homoglyphs.confusables import confusables_data

from klaverjas.players.names import LONGEST_NAME, bare, key_of


class Namesakes:
    """Some names, each to be found by any name that looks like it."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._by_look: dict[tuple[str, str], str] = {}
        for name in names:
            self.add(name)

    def add(self, name: str) -> None:
        for look in _looks(name):
            self._by_look.setdefault(look, name)

    def of(self, name: str) -> str | None:
        """The name that this one would be taken for. One that is spelt the same goes first."""
        return next((self._by_look[look] for look in _looks(name) if look in self._by_look), None)

    def set_apart(self, name: str) -> str:
        """The name, with a number after it if it would be taken for one of these."""
        apart, numbers = name, count(2)
        while self.of(apart):
            suffix = f" ({next(numbers)})"
            apart = name[: LONGEST_NAME - len(suffix)].rstrip() + suffix
        return apart


@lru_cache(maxsize=50_000)
def _looks(name: str) -> tuple[tuple[str, str], ...]:
    """Each case is compared on its own. A capital I looks like a small l, yet Ilia is not Lila."""
    key, written = key_of(name), bare(unicodedata.normalize("NFKC", name))
    cases = {"written": written, "small": key, "capitals": key.upper()}
    return ("key", key), *((case, _skeleton(text)) for case, text in cases.items())


def _skeleton(text: str) -> str:
    """As in Unicode's security mechanisms, UTS 39."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """The library lists Unicode's pairs both ways round. A group's prototype is the one in most pairs."""
    pairs = {
        _unmarked(sign): [_unmarked(other["c"]) for other in others]
        for sign, others in confusables_data.items()
    }
    return {
        ord(sign): min(sign, others[0], key=lambda each: (-len(pairs[each]), -len(each), each))
        for sign, others in pairs.items()
        if len(sign) == 1
    }


def _unmarked(sign: str) -> str:
    """The data has these marks around its Arabic and Hebrew letters."""
    return sign.strip("\N{LEFT-TO-RIGHT MARK}")
