"""The chapters, and turning their Markdown into HTML. See docs/develop/languages.md for what one may hold."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from markdown_it import MarkdownIt
from markdown_it.token import Token

from klaverjas.rules.cards import DECK, Card

TEXTS: Final = Path(__file__).with_name("text")

# The parts of the book; in each, its chapters' addresses and the card that stands for each chapter.
PARTS: Final[dict[str, dict[str, Card]]] = {
    "rules": {
        "quick-start": "JH",
        "table": "QD",
        "cards": "AC",
        "course": "JD",
        "tricks": "KS",
        "roem": "QH",
        "scoring": "TD",
        "kraken": "JS",
        "game-length": "AD",
        "klaberjass": "JC",
        "house-rules": "9C",
    },
    "craft": {"signals": "QC", "tactics": "KC", "computer-players": "AS", "review": "9H"},
    "club": {
        "friends": "TH",
        "evenings": "9D",
        "fair-deals": "TS",
        "scoreboard": "KD",
        "record": "TC",
        "room": "QS",
        "glossary": "KH",
        "credits": "AH",
    },
}
EMBLEMS: Final = {slug: card for part in PARTS.values() for slug, card in part.items()}

_MARKDOWN = MarkdownIt("commonmark", {"html": False})
_ANCHOR = re.compile(r" \{#([a-z-]+)\}$")
_PLACEHOLDER = re.compile(r"\{\{([\w.-]+)\}\}")


@dataclass(frozen=True)
class Passage:
    """A paragraph, list item or caption as plain text, and the section that it is in."""

    anchor: str
    heading: str
    text: str
    term: str = ""  # the bold words that it opens with


@dataclass(frozen=True)
class Figure:
    example: str
    caption: str  # HTML


@dataclass(frozen=True)
class Chapter:
    slug: str
    title: str
    lead: str
    sections: dict[str, str]  # headings by anchor
    body: tuple[str | Figure, ...]  # HTML, and the examples in between
    passages: tuple[Passage, ...]


@dataclass(frozen=True)
class Wording:
    """What a chapter's text leaves open."""

    placeholder: Callable[[str], str]
    card_name: Callable[[Card], str]
    card_html: Callable[[Card], str]


def read_chapter(language: str, slug: str, wording: Wording) -> Chapter:
    source = (TEXTS / language / f"{slug}.md").read_text(encoding="utf-8")
    title, lead, *blocks = _blocks(_MARKDOWN.parse(source))
    title_text, lead_text = (_finish(block[1], wording) for block in (title, lead))
    anchor, heading = "", title_text
    sections: dict[str, str] = {}
    body: list[str | Figure] = []
    passages = [Passage(anchor, heading, lead_text)]

    for block in blocks:
        if block[0].type == "heading_open":
            anchor = _take_anchor(block)
            heading = sections[anchor] = _finish(block[1], wording)
        elif image := _lone_image(block):
            passages.append(Passage(anchor, heading, _finish(image, wording)))
            body.append(Figure(str(image.attrs["src"]), _html(image.children or [])))
            continue
        else:
            lines = (token for token in block if token.type == "inline")
            passages += [Passage(anchor, heading, _finish(line, wording), _term(line)) for line in lines]
        body.append(_html(block))
    return Chapter(slug, title_text, lead_text, sections, tuple(body), tuple(passages))


def _blocks(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """The top-level headings, paragraphs and lists."""
    start = 0
    for end, token in enumerate(tokens, start=1):
        if token.level == 0 and token.nesting <= 0:
            yield tokens[start:end]
            start = end


def _take_anchor(heading: Sequence[Token]) -> str:
    """Moves `{#anchor}` from the heading's words to its id."""
    words = (heading[1].children or [])[-1]
    found = _ANCHOR.search(words.content)
    if not found:
        raise ValueError(f"the heading {heading[1].content!r} needs an {{#anchor}}")
    words.content = words.content[: found.start()]
    heading[0].attrSet("id", found[1])
    return found[1]


def _lone_image(block: Sequence[Token]) -> Token | None:
    children = block[1].children or []
    return children[0] if len(children) == 1 and children[0].type == "image" else None


def _term(line: Token) -> str:
    first, *rest = (token for token in line.children or [] if token.type != "text" or token.content)
    return rest[0].content if first.type == "strong_open" and rest[0].type == "text" else ""


def _finish(line: Token, wording: Wording) -> str:
    """Fills in the line's placeholders, cards and links, and returns its plain text."""
    text = []
    for token in line.children or []:
        if token.type == "text":
            # After parsing, so that an operator's names are never read as Markdown.
            token.content = _PLACEHOLDER.sub(lambda found: wording.placeholder(found[1]), token.content)
            text.append(token.content)
        elif token.type == "code_inline" and token.content in DECK:
            text.append(wording.card_name(token.content))
            token.type, token.content = "html_inline", wording.card_html(token.content)
        elif token.type == "softbreak":
            text.append(" ")
        elif token.type == "link_open":
            token.attrSet("href", _from_root(str(token.attrs["href"])))
    return "".join(text)


def _from_root(link: str) -> str:
    """Pages give their addresses from the site's root: `/credits` is a page, `roem#stuk` a chapter."""
    return link[1:] if link.startswith("/") else f"handbook/{link}"


def _html(tokens: Sequence[Token]) -> str:
    return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
