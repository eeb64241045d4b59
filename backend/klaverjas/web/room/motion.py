"""Serves the operator's imported motion clips to the room."""

from pathlib import Path

from fastapi import APIRouter

from klaverjas.motion.library import Clip, stored_clips


def motion_router(media_dir: Path) -> APIRouter:
    router = APIRouter()

    @router.get("/_room/motion")
    def clips() -> list[Clip]:
        """Read on every request, so that an import needs no restart."""
        return stored_clips(media_dir)

    return router
