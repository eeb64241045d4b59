"""Puts the application together."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from pathlib import Path

from anyio.to_thread import current_default_thread_limiter
from fastapi import APIRouter, FastAPI
from sqlalchemy import Engine
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from klaverjas.competitions.seasons import Seasons
from klaverjas.daily.fields import Fields
from klaverjas.media.folder import MediaFolder
from klaverjas.players.credentials import members
from klaverjas.players.lists.sheets import LARGEST_FILE
from klaverjas.prices.feed import PriceFeed
from klaverjas.results.handlers import club_handlers
from klaverjas.review.analyses import Analyses
from klaverjas.review.appraisals import Appraisals
from klaverjas.review.replays import Replays
from klaverjas.review.reviews import Reviews
from klaverjas.school.teacher import Teacher
from klaverjas.settings import Settings
from klaverjas.store.connecting.health import DatabaseHealth
from klaverjas.store.own_backups import back_up_daily
from klaverjas.tables.live.club import Club
from klaverjas.tables.live.housekeeping import keep_house
from klaverjas.tables.live.scheduler import Scheduler
from klaverjas.tables.live.services import Services
from klaverjas.tables.notices import default_cast
from klaverjas.thinking.pool import BotPool
from klaverjas.web.account import login, transfer
from klaverjas.web.admin import desk, gate
from klaverjas.web.company import routes as company
from klaverjas.web.competitions import routes as competitions
from klaverjas.web.daily import routes as daily
from klaverjas.web.pages import handbook, menu, scoreboard
from klaverjas.web.pages.failure import FailurePages
from klaverjas.web.record import games, keeping
from klaverjas.web.record import pages as record
from klaverjas.web.room import home_screen, media
from klaverjas.web.room import page as room
from klaverjas.web.room.motion import motion_router
from klaverjas.web.school import routes as school
from klaverjas.web.serving import health
from klaverjas.web.serving.giving_way import GivingWay
from klaverjas.web.serving.large_requests import FewLargeRequests
from klaverjas.web.serving.proxies import TrustedProxies
from klaverjas.web.serving.rates import RequestRates
from klaverjas.web.shared.bundle import BUILT_CLIENT, Bundle
from klaverjas.web.shared.context import Site
from klaverjas.web.shared.failures import explain_failures
from klaverjas.web.shared.security import SecurityHeaders
from klaverjas.web.shared.session_watch import SessionWatch
from klaverjas.web.table import own_tables, review, socket

log = logging.getLogger(__name__)

_LARGEST_REQUEST = 2 * LARGEST_FILE  # so that a list which is too large can be told so
# Each takes its turn at Python's lock with the tables. With the usual forty, a rush of pages halts them.
_THREADS_FOR_PAGES = 3


def create_app(
    settings: Settings,
    database: Engine,
    client: Path = BUILT_CLIENT,
    now: Callable[[], datetime] = Services.now,
) -> FastAPI:
    with database.begin() as connection:
        secret = settings.member_secret
        members.end_sessions_of_other_secrets(connection, secret.get_secret_value() if secret else None)
    cast = default_cast(settings.west_name, settings.partner_name, settings.east_name)
    services = Services(
        database,
        BotPool(settings.bot_workers, settings.bot_ms, scheduler=settings.scheduler),
        cast,
        club_handlers(settings.timezone),
        now,
        timedelta(seconds=settings.patience_seconds),
        settings.talk,
        settings.open_tables,
        settings.listen_url,
    )
    club = Club(services, settings.most_tables, settings.connections_per_address)
    prices = None if settings.price_feed == "off" else PriceFeed(str(settings.price_feed))

    app = FastAPI(title="klaverjas", lifespan=_lifespan, docs_url=None, redoc_url=None, openapi_url=None)
    # Such a redirect would name a whole address, and so lose a proxy's sub-path.
    app.router.redirect_slashes = False
    own_media = MediaFolder(settings.media_dir)
    replays, analyses = Replays(database), Analyses(services.bots)
    app.state.site = Site(
        settings,
        club,
        Bundle(client),
        prices,
        SessionWatch(services),
        own_media,
        replays,
        analyses,
        Reviews(services, replays, analyses),
        Appraisals(services),
        Fields(services),
        Teacher(services.bots, cast),
        DatabaseHealth(database),
        Seasons(database),
    )
    app.add_middleware(FewLargeRequests)
    app.add_middleware(RequestBodyLimitMiddleware, _LARGEST_REQUEST)
    app.add_middleware(GivingWay, lambda: len(club.tables))
    app.add_middleware(RequestRates, settings.connections_per_address)
    app.add_middleware(FailurePages, _LARGEST_REQUEST)
    app.add_middleware(SecurityHeaders, settings)
    app.add_middleware(TrustedProxies, settings.trusted_proxies)
    explain_failures(app)
    for router in routers(settings.media_dir):
        app.include_router(router)
    return app


def routers(media_dir: Path) -> tuple[APIRouter, ...]:
    """A request is held against each route in turn, so those that crowds ask for come first."""
    return (
        room.router,
        socket.router,
        competitions.router,
        home_screen.router,
        menu.router,
        handbook.router,
        health.router,
        login.router,
        transfer.router,
        own_tables.router,
        scoreboard.router,
        review.router,
        school.router,
        record.router,
        games.router,
        keeping.router,
        daily.router,
        company.router,
        gate.router,
        desk.router,
        media.router,
        motion_router(media_dir),
    )


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    site: Site = app.state.site
    services = site.club.services
    log.info("Waking the computer players. The first start compiles them, which takes a minute or so.")
    await services.bots.start()
    current_default_thread_limiter().total_tokens = _THREADS_FOR_PAGES
    scheduler = Scheduler(site.club)
    chores = [
        asyncio.create_task(keep_house(services, site.settings)),
        asyncio.create_task(back_up_daily(services.database, site.settings.backup_days, services.now)),
        asyncio.create_task(site.session_watch.run()),
        asyncio.create_task(site.club.follow_news()),
        asyncio.create_task(scheduler.run()),
        asyncio.create_task(scheduler.call_the_roll()),
        asyncio.create_task(site.appraisals.settle_rated_games()),
        asyncio.create_task(site.appraisals.count_earlier_games()),
    ]
    if site.prices:
        chores.append(asyncio.create_task(site.prices.run()))
    try:
        yield
    finally:
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*chores, return_exceptions=True)
        await services.tasks.stop()
        await site.analyses.stop()
        await services.bots.stop()
        services.database.dispose()
