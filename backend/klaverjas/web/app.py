"""Puts the application together."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from pathlib import Path

from fastapi import FastAPI
from sqlalchemy import Engine

from klaverjas.bots.pool import BotPool
from klaverjas.prices.feed import PriceFeed
from klaverjas.settings import Settings
from klaverjas.tables.club import Club
from klaverjas.tables.housekeeping import keep_house
from klaverjas.tables.notices import default_cast
from klaverjas.tables.table import Services
from klaverjas.web import health, pages, room, socket
from klaverjas.web.bundle import BUILT_CLIENT, Bundle
from klaverjas.web.context import Site
from klaverjas.web.motion import motion_router
from klaverjas.web.security import SecurityHeaders

log = logging.getLogger(__name__)


def create_app(settings: Settings, database: Engine, client: Path = BUILT_CLIENT) -> FastAPI:
    cast = default_cast(settings.west_name, settings.partner_name, settings.east_name)
    services = Services(database, BotPool(settings.bot_workers, settings.bot_ms), cast)
    prices = None if settings.price_feed == "off" else PriceFeed(str(settings.price_feed))

    app = FastAPI(title="klaverjas", lifespan=_lifespan, docs_url=None, redoc_url=None, openapi_url=None)
    app.state.site = Site(settings, Club(services), Bundle(client), prices)
    app.add_middleware(SecurityHeaders)
    for router in (
        room.router,
        socket.router,
        pages.router,
        health.router,
        motion_router(settings.media_dir),
    ):
        app.include_router(router)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    site: Site = app.state.site
    services = site.club.services
    log.info("Waking the computer players. The first start compiles them, which takes a minute or so.")
    await services.bots.start()
    chores = [asyncio.create_task(keep_house(services, timedelta(days=site.settings.keep_actions_days)))]
    if site.prices:
        chores.append(asyncio.create_task(site.prices.run()))
    try:
        yield
    finally:
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*chores, return_exceptions=True)
        await services.bots.stop()
        services.database.dispose()
