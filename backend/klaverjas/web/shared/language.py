"""The visitor's language."""

import re

from fastapi import Request, Response

from klaverjas.catalogue import LANGUAGES

# The room's language menu sets the same cookie (frontend/src/i18n/index.ts).
LANGUAGE_COOKIE = "klaverjas_language"
_COOKIE_SECONDS = 365 * 24 * 3600
_FALLBACK = "en"
# One entry of Accept-Language, without its spaces: "nl-be" or "de;q=0.8".
_WISH = re.compile(r"(?P<language>[a-z]+)(?:-[a-z0-9]+)*(?:;q=(?P<weight>[01](?:\.[0-9]*)?))?")


def language_of(request: Request) -> str:
    """From `?lang=`, else the visitor's earlier choice, else the browser's preference."""
    chosen = [request.query_params.get("lang"), request.cookies.get(LANGUAGE_COOKIE)]
    preferred = _by_preference(request.headers.get("accept-language", ""))
    return next((code for code in chosen + preferred if code in LANGUAGES), _FALLBACK)


def remember_language(request: Request, response: Response) -> None:
    """A language chosen with `?lang=` holds for the other pages and the room too."""
    if (code := request.query_params.get("lang")) in LANGUAGES:
        response.set_cookie(LANGUAGE_COOKIE, code, _COOKIE_SECONDS, secure=request.url.scheme == "https")


def _by_preference(header: str) -> list[str]:
    """The heaviest first, and equals in the order given. A weight of 0 means "not this one"."""
    entries = map(_WISH.fullmatch, "".join(header.lower().split()).split(","))
    wishes = [(entry["language"], float(entry["weight"] or 1)) for entry in entries if entry]
    return [language for language, weight in sorted(wishes, key=lambda wish: -wish[1]) if weight > 0]
