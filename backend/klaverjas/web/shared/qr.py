"""A link as a QR code, for the browser to draw."""

import segno
from pydantic import BaseModel, Field


class Address(BaseModel):
    """Behind a proxy only the browser knows the club's whole address."""

    address: str = Field(pattern=r"^https?://[!-~]{1,400}$")


def qr_code(link: str) -> list[str]:
    """Rows of 0 and 1. With a fixed mask, since choosing one would take tens of milliseconds."""
    return ["".join(map(str, row)) for row in segno.make_qr(link, error="l", mask=0).matrix]
