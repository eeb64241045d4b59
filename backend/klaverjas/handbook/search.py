"""Finding words in the handbook, whatever their case and accents."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

from klaverjas.handbook.chapters import Chapter, Passage

_MOST_WORDS = 8
_MOST_HITS = 20
_HEADING_WEIGHT = 10
_OPENING_WEIGHT = 5  # a passage that opens with the word, as the glossary's do, is about it


@dataclass(frozen=True)
class Hit:
    chapter: Chapter
    passage: Passage
    pieces: list[str]  # the passage's text, of which every second piece is a word that was found


def search(chapters: Iterable[Chapter], query: str) -> list[Hit]:
    """The sections that hold every word, the best first, each with its most telling passage."""
    words = re.findall(r"\w+", _fold(unicodedata.normalize("NFC", query)))[:_MOST_WORDS]
    if not words:
        return []
    scored = []
    for chapter in chapters:
        for heading, section in groupby(chapter.passages, key=lambda passage: passage.heading):
            passages = list(section)
            text = _fold(" ".join([heading, *(passage.text for passage in passages)]))
            if all(word in text for word in words):
                best = max(passages, key=lambda passage: _weight(passage, words))
                score = _weight(best, words) + _HEADING_WEIGHT * sum(word in _fold(heading) for word in words)
                scored.append((score, Hit(chapter, best, _pieces(best.text, words))))
    scored.sort(key=lambda each: -each[0])
    return [hit for _, hit in scored[:_MOST_HITS]]


def _weight(passage: Passage, words: list[str]) -> int:
    text = _fold(passage.text)
    whole_words = set(re.findall(r"\w+", text))
    return sum(
        (word in text) + (word in whole_words) + _OPENING_WEIGHT * text.startswith(word) for word in words
    )


def _pieces(text: str, words: list[str]) -> list[str]:
    found = re.finditer("|".join(sorted(words, key=len, reverse=True)), _fold(text))
    cuts = [0, *(cut for each in found for cut in each.span()), len(text)]
    return [text[start:end] for start, end in pairwise(cuts)]


def _fold(text: str) -> str:
    """Letter for letter, so that a place in the folded text is the same place in the original."""
    return "".join(map(_bare_letter, text))


@lru_cache(maxsize=512)
def _bare_letter(letter: str) -> str:
    return unicodedata.normalize("NFD", letter.lower())[0]
