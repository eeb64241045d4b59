"""What the routes share, and how they get hold of it."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from klaverjas.prices.feed import PriceFeed
from klaverjas.settings import Settings
from klaverjas.tables.club import Club
from klaverjas.web.bundle import Bundle


@dataclass(frozen=True)
class Site:
    settings: Settings
    club: Club
    bundle: Bundle
    prices: PriceFeed | None


def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]
