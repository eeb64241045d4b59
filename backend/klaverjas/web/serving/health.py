"""Whether this server can host a game right now."""

import asyncio

from fastapi import APIRouter, Response

from klaverjas.web.shared.context import TheSite

router = APIRouter()


@router.get("/healthz")
async def health(site: TheSite, response: Response) -> dict[str, bool]:
    ready = {
        "database": await asyncio.to_thread(site.database_health.is_ready),
        "bots": bool(site.club.services.bots.pids),
    }
    response.status_code = 200 if all(ready.values()) else 503
    return ready
