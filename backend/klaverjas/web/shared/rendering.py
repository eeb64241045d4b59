"""Turning a template into a page in the visitor's language."""

from functools import partial

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from klaverjas.catalogue import LANGUAGES, translate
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


def render(request: Request, site: Site, template: str, status: int = 200, **values: object) -> HTMLResponse:
    language = language_of(request)
    # As the browser spelt it, to which %2F is no slash.
    below_root = request.scope["raw_path"].decode("latin-1").removeprefix(request.scope.get("root_path", ""))
    html = _TEMPLATES.get_template(template).render(
        # Every address is relative to this, so the site works under any path.
        root="../" * (below_root.count("/") - 1) or "./",
        here=below_root.lstrip("/"),
        language=language,
        languages={code: translate(code, "language") for code in LANGUAGES},
        t=partial(translate, language),
        built=site.bundle.address,
        is_built=site.bundle.has,
        card_picture=partial(card_picture, site),
        own_cards=partial(own_cards, site),
        settings=site.settings,
        variants=VARIANTS,
        **values,
    )
    response = HTMLResponse(html, status)
    remember_language(request, response)
    return response
