"""Words for the pages, from the same catalogue that the room uses."""

import json
import re
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any

from fastapi import Request

LANGUAGE_COOKIE = "klaverjas_language"  # set by the room's language menu
_CATALOGUES = Path(__file__).parents[1] / "locales"
LANGUAGES = tuple(sorted(path.stem for path in _CATALOGUES.glob("*.json")))
_FALLBACK = "en"


def language_of(request: Request) -> str:
    """From `?lang=`, else the visitor's earlier choice, else the browser's preference."""
    chosen = [request.query_params.get("lang"), request.cookies.get(LANGUAGE_COOKIE)]
    preferred = re.findall(r"(?:^|,)\s*([a-z]{2})\b", request.headers.get("accept-language", "").lower())
    return next((code for code in chosen + preferred if code in LANGUAGES), _FALLBACK)


def translate(language: str, key: str, **values: object) -> str:
    text: str = reduce(getitem, key.split("."), _catalogue(language))
    return re.sub(r"{{(\w+)}}", lambda found: str(values[found[1]]), text)


@cache
def _catalogue(language: str) -> Any:
    return json.loads((_CATALOGUES / f"{language}.json").read_text(encoding="utf-8"))
