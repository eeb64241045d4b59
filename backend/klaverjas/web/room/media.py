"""Serves the operator's own music and card pictures, and tells pages where a card's picture is."""

from dataclasses import dataclass

from fastapi import APIRouter, HTTPException
from fastapi.responses import FileResponse

from klaverjas.media.files import MediaFile
from klaverjas.web.shared.context import Site, TheSite

router = APIRouter(include_in_schema=False)

_FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable"}


@dataclass(frozen=True)
class OwnPiece:
    address: str
    title: str
    artist: str


@router.get("/_room/music")
async def own_music(site: TheSite) -> dict[str, list[OwnPiece]]:
    return {
        station: [OwnPiece(_address(each.file), each.title, each.artist) for each in tracks]
        for station, tracks in site.media.music.items()
    }


@router.get("/_room/media/{key}")
def media_file(key: str, site: TheSite) -> FileResponse:
    file = site.media.files.get(key)
    if file is None or not file.path.is_file():
        raise HTTPException(404)
    return FileResponse(file.path, media_type=file.media_type, headers=_FOR_GOOD)


def own_cards(site: Site) -> dict[str, str]:
    return {name: _address(file) for name, file in site.media.cards.items()}


def card_picture(site: Site, card: str) -> str:
    own = site.media.cards.get(card)
    return _address(own) if own else site.bundle.address(f"../assets/built/deck/{card}.webp")


def _address(file: MediaFile) -> str:
    return f"_room/media/{file.key}"
