"""A link as a QR code."""

from functools import lru_cache

import segno
from markupsafe import Markup
from pydantic import BaseModel, Field


class Address(BaseModel):
    """Behind a proxy only the browser knows the club's whole address."""

    address: str = Field(pattern=r"^https?://[!-~]{1,400}$")


def qr_code(link: str) -> list[str]:
    """Rows of 0 and 1, for the browser to draw."""
    return ["".join(map(str, row)) for row in _code(link).matrix]


@lru_cache(maxsize=2048)
def qr_picture(link: str, label: str) -> Markup:
    picture = _code(link).svg_inline(omitsize=True, light="#fff", border=3, svgclass=None, lineclass=None)
    return Markup('<span role="img" aria-label="{}">{}</span>').format(label, Markup(picture))


def _code(link: str) -> segno.QRCode:
    """With a fixed mask, since choosing one would take tens of milliseconds."""
    return segno.make_qr(link, error="l", mask=0)
