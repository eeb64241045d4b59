"""The handbook as pages, and the same content without a page around it for the room's window."""

from functools import cache, partial

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from klaverjas.catalogue import translate
from klaverjas.handbook.chapters import EMBLEMS, PARTS, Chapter, Wording, read_chapter
from klaverjas.handbook.examples import examples
from klaverjas.handbook.search import Index
from klaverjas.rules.cards import Card
from klaverjas.rules.house import Kind
from klaverjas.web.shared.context import Site, TheSite
from klaverjas.web.shared.language import language_of
from klaverjas.web.shared.rendering import render

router = APIRouter(include_in_schema=False)

_LONGEST_QUERY = 80
_DUTCH_LETTERS = {"T": "10", "J": "B", "Q": "V", "K": "H"}
_CHIP = Markup(
    '<span class="chip suit-{}" role="img" aria-label="{}" translate="no">{}<span class="icon"></span></span>'
)


@router.get("/handbook")
@router.get("/handbook/{slug}")
def page(request: Request, site: TheSite, slug: str = "", q: str = "") -> HTMLResponse:
    return _show(request, site, "handbook/page.html", slug, q)


@router.get("/_room/handbook")
@router.get("/_room/handbook/{slug}")
def window(request: Request, site: TheSite, slug: str = "", q: str = "") -> HTMLResponse:
    return _show(request, site, "handbook/book.html", slug, q)


def _show(request: Request, site: Site, template: str, slug: str, query: str) -> HTMLResponse:
    language, settings = language_of(request), site.settings
    names = settings.partner_name, settings.west_name, settings.east_name
    chapters = _chapters(language, *names)
    query = query[:_LONGEST_QUERY].strip()
    missing = bool(slug) and slug not in chapters
    return render(
        request,
        site,
        template,
        404 if missing else 200,
        missing=missing,
        parts=PARTS,
        emblems=EMBLEMS,
        chapters=chapters,
        chapter=chapters.get(slug),
        examples=examples(),
        query=query,
        hits=_index(language, *names).search(query) if query else [],
        t_in=partial(_translate_in, language),
        card_name=partial(_card_name, language),
        chip=partial(_chip, language),
    )


@cache
def _chapters(language: str, partner: str, west: str, east: str) -> dict[str, Chapter]:
    names = {"partner": partner, "west": west, "east": east}
    wording = Wording(
        placeholder=lambda key: names.get(key) or translate(language, key),
        card_name=partial(_card_name, language),
        card_html=lambda card: str(_chip(language, card)),
    )
    return {slug: read_chapter(language, slug, wording) for slug in EMBLEMS}


@cache
def _index(language: str, *names: str) -> Index:
    stemmer, filler = translate(language, "handbook.stemmer"), translate(language, "handbook.filler")
    return Index(_chapters(language, *names).values(), stemmer, filler)


def _translate_in(language: str, game: Kind, key: str, **values: object) -> str:
    """As in the room, a game's own wording goes before the common one."""
    try:
        return translate(language, f"{game}.{key}", **values)
    except KeyError:
        return translate(language, key, **values)


def _card_name(language: str, card: Card) -> str:
    rank, suit = translate(language, f"rank.{card[0]}"), translate(language, f"suit.{card[1]}")
    return translate(language, "card", rank=rank, suit=suit)


def _chip(language: str, card: Card) -> Markup:
    return _CHIP.format(card[1], _card_name(language, card), _DUTCH_LETTERS.get(card[0], card[0]))
