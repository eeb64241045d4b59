"""Turning a template into a page in the visitor's language."""

from datetime import date, datetime, tzinfo
from functools import partial
from urllib.parse import urlencode

from fastapi import Request
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from klaverjas.catalogue import LANGUAGES, in_language, texts_under, translate
from klaverjas.rules.variants import VARIANTS
from klaverjas.web.room.media import card_picture, own_cards
from klaverjas.web.shared.context import Site
from klaverjas.web.shared.language import language_of, remember_language

_TEMPLATES = Environment(
    loader=PackageLoader("klaverjas.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    auto_reload=False,  # or each page would ask the disk about each of its templates
)


_TEMPLATES.filters["signed"] = lambda number: f"{number:+d}".replace("-", "\N{MINUS SIGN}") if number else "0"


def _link(request: Request, page: str, **query: object) -> str:
    """The view and the tempo stay in force on the way to a table."""
    kept = {name: value for name, value in request.query_params.items() if name in ("view", "tempo")}
    return (page or "./") + (f"?{urlencode(kept | query, safe='/')}" if kept or query else "")


def _below_root(request: Request) -> str:
    """As the browser spelt it, to which %2F is no slash."""
    path: str = request.scope["raw_path"].decode("latin-1")
    return path.removeprefix(request.scope.get("root_path", ""))


def _root(request: Request) -> str:
    """Every address is relative to this, so the site works under any path."""
    return "../" * (_below_root(request).count("/") - 1) or "./"


def origin_of(request: Request) -> str:
    base_path = request.app.state.site.settings.base_path
    return f"{request.url.scheme}://{request.headers.get('host', '')}{base_path}/"


def redirect(request: Request, page: str, **query: object) -> RedirectResponse:
    response = RedirectResponse(_root(request) + _link(request, page, **query), 303)
    remember_language(request, response)
    return response


def _day_in_words(language: str, zone: tzinfo, when: date) -> str:
    day = when.astimezone(zone) if isinstance(when, datetime) else when
    month = translate(language, f"board.months.{day:%m}")
    return translate(language, "record.date", day=day.day, month=month, year=day.year)


def render(request: Request, site: Site, template: str, status: int = 200, **values: object) -> HTMLResponse:
    language = language_of(request)
    html = _TEMPLATES.get_template(template).render(
        root=_root(request),
        origin=origin_of(request),
        here=_below_root(request).lstrip("/"),
        language=language,
        languages={code: translate(code, "language") for code in LANGUAGES},
        t=partial(translate, language),
        said=partial(in_language, language),
        texts_under=partial(texts_under, language),
        built=site.bundle.address,
        is_built=site.bundle.has,
        card_picture=partial(card_picture, site),
        own_cards=partial(own_cards, site),
        settings=site.settings,
        link=partial(_link, request),
        day_of=partial(_day_in_words, language, site.settings.timezone),
        variants=VARIANTS,
        **values,
    )
    response = HTMLResponse(html, status)
    remember_language(request, response)
    return response
