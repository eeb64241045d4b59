"""What the routes of competitions answer: a page, or a file to save."""

import secrets
from functools import partial
from ipaddress import ip_address

from fastapi import Request, Response

from klaverjas.catalogue import translate
from klaverjas.competitions import listings, scores
from klaverjas.players.lists.listings import Rows, as_csv
from klaverjas.web.competitions.access import Caller
from klaverjas.web.shared.language import language_of
from klaverjas.web.shared.qr import qr_picture
from klaverjas.web.shared.rendering import render


def page(caller: Caller, template: str, **values: object) -> Response:
    request, competition = caller.request, caller.competition
    language = language_of(request)
    return render(
        request,
        caller.site,
        f"competitions/{template}.html",
        200,
        desk=caller,
        competition=competition,
        season=caller.season,
        home=caller.home,
        once=secrets.token_hex(8),
        asked=request.query_params,
        name_of=competition.name_of,
        names_of=partial(listings.names_of, competition),
        figure=partial(listings.figure, language=language),
        tables_in_words=listings.tables_in_words,
        surplus=scores.surplus,
        qr=qr_picture,
        is_out_of_reach=_is_this_machine(request.url.hostname or ""),
        **values,
    )


def spreadsheet(request: Request, name: str, rows: Rows) -> Response:
    """Where the comma is the decimal sign, a spreadsheet splits lines at semicolons."""
    separator = ";" if translate(language_of(request), "contest.decimalSign") == "," else ","
    return download(f"{name}.csv", as_csv(rows, separator), "text/csv")


def download(name: str, content: bytes | str, kind: str = "application/json") -> Response:
    return Response(content, 200, {"Content-Disposition": f'attachment; filename="{name}"'}, kind)


def _is_this_machine(host: str) -> bool:
    """Then a link or QR code would lead a phone to itself."""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"
