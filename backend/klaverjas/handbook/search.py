"""Finding the section that a word or a question is about. Lunr ranks them, and Snowball gives stems."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

import snowballstemmer
from lunr.builder import Builder

from klaverjas.handbook.chapters import Chapter, Passage

_MOST_WORDS = 8
_MOST_HITS = 20
_WEIGHTS = {"heading": 10, "term": 10, "text": 1}
_SHORTEST_PART = 4  # a shorter word turns up by chance inside others, as nat does in combinatie
_SHORTEST_MISSPELT = 5
_STEM = "~"  # keeps stems apart from words in the index
_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class Hit:
    chapter: Chapter
    passage: Passage
    pieces: list[str]  # the passage's text, of which every second piece is a word that was found


class Index:
    """One language's chapters. `stemmer` is Snowball's name for it, and `filler` the words that only ask."""

    def __init__(self, chapters: Iterable[Chapter], stemmer: str, filler: str) -> None:
        self._stemmer = stemmer
        self._filler = {_fold(word) for word in _WORD.findall(filler)}
        self._entries: list[tuple[Chapter, Sequence[Passage]]] = []
        builder = Builder()
        for name, weight in _WEIGHTS.items():
            builder.field(name, boost=weight)
        for chapter in chapters:
            for passages, fields in _entries(chapter):
                terms = {name: self._terms(fields.get(name, "")) for name in _WEIGHTS}
                builder.add({"id": len(self._entries), **terms})
                self._entries.append((chapter, passages))
        self._lunr = builder.build()
        self._words = [term for term in self._lunr.inverted_index if not term.startswith(_STEM)]

    def search(self, query: str) -> list[Hit]:
        """Sections with the words, then with a word that begins or ends in one. Failing both, near misses."""
        asked = _WORD.findall(unicodedata.normalize("NFC", query))
        words = ([word for word in asked if _fold(word) not in self._filler] or asked)[:_MOST_WORDS]
        folded = [_fold(word) for word in words]
        parts = tuple(word for word in folded if len(word) >= _SHORTEST_PART)
        longer = [word for word in self._words if word.startswith(parts) or word.endswith(parts)]
        hits = [*self._find([term for word in words for term in self._forms(word)]), *self._find(longer)]
        hits = hits or self._find([word for word in folded if len(word) >= _SHORTEST_MISSPELT], slips=1)
        best: dict[tuple[str, str], Hit] = {}
        for hit in hits:
            best.setdefault((hit.chapter.slug, hit.passage.anchor), hit)
        return list(best.values())[:_MOST_HITS]

    def _find(self, terms: list[str], slips: int = 0) -> list[Hit]:
        if not terms:
            return []
        query = self._lunr.create_query().term(terms, use_pipeline=False, edit_distance=slips)
        return [
            self._hit(*self._entries[int(result["ref"])], set(result["match_data"].metadata))
            for result in self._lunr.query(query)[: 2 * _MOST_HITS]
        ]

    def _hit(self, chapter: Chapter, passages: Sequence[Passage], found: set[str]) -> Hit:
        passage = max(passages, key=lambda each: len(found.intersection(self._terms(each.text))))
        words = [word for word in _WORD.finditer(passage.text) if found.intersection(self._forms(word[0]))]
        cuts = [0, *(cut for word in words for cut in word.span()), len(passage.text)]
        return Hit(chapter, passage, [passage.text[start:end] for start, end in pairwise(cuts)])

    def _terms(self, text: str) -> list[str]:
        return [term for word in _WORD.findall(text) for term in self._forms(word)]

    def _forms(self, word: str) -> tuple[str, str]:
        """A word as it was typed matches twice, and so counts for more than another form of it."""
        return _forms(self._stemmer, word)


def _entries(chapter: Chapter) -> Iterator[tuple[Sequence[Passage], dict[str, str]]]:
    """Each section, and on its own each passage that explains a term, as the glossary's do."""
    for heading, section in groupby(chapter.passages, key=lambda passage: passage.heading):
        passages = list(section)
        yield passages, {"heading": heading, "text": " ".join(passage.text for passage in passages)}
        yield from (([passage], {"term": passage.term}) for passage in passages if passage.term)


@lru_cache(maxsize=32768)
def _forms(stemmer: str, word: str) -> tuple[str, str]:
    # A stemmer keeps state, so threads cannot share one.
    return _fold(word), _STEM + _fold(snowballstemmer.stemmer(stemmer).stemWord(word.lower()))


def _fold(word: str) -> str:
    letters = unicodedata.normalize("NFD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
