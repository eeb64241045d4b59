"""What the routes share, and how they get hold of it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from fastapi import Depends
from sqlalchemy import Engine
from starlette.requests import HTTPConnection

from klaverjas.competitions.seasons import Seasons
from klaverjas.daily.fields import Fields
from klaverjas.media.folder import MediaFolder
from klaverjas.prices.feed import PriceFeed
from klaverjas.review.analyses import Analyses
from klaverjas.review.appraisals import Appraisals
from klaverjas.review.replays import Replays
from klaverjas.review.reviews import Reviews
from klaverjas.school.teacher import Teacher
from klaverjas.settings import Settings
from klaverjas.store.connecting.health import DatabaseHealth
from klaverjas.tables.live.club import Club
from klaverjas.web.shared.bundle import Bundle
from klaverjas.web.shared.session_watch import SessionWatch


@dataclass(frozen=True)
class Site:
    settings: Settings
    club: Club
    bundle: Bundle
    prices: PriceFeed | None
    session_watch: SessionWatch
    media: MediaFolder
    replays: Replays
    analyses: Analyses
    reviews: Reviews
    appraisals: Appraisals
    fields: Fields
    teacher: Teacher
    database_health: DatabaseHealth
    seasons: Seasons

    @property
    def database(self) -> Engine:
        return self.club.services.database

    def now(self) -> datetime:
        return self.club.services.now()


async def _site(connection: HTTPConnection) -> Site:
    """Asynchronous, or FastAPI would send every request through a thread for it."""
    site: Site = connection.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]
