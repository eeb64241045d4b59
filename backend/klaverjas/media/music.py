"""`music/<station>/*` takes the place of our pieces on that station."""

import os
from dataclasses import dataclass
from pathlib import Path

from tinytag import TinyTag, TinyTagException

from klaverjas.files.text import decode
from klaverjas.media.files import MediaFile, UnusableError, entries, report

STATIONS = (
    "rock",
    "funky",
    "jazz",
    "jazzrock",
    "pop",
    "baroque-piano",
    "baroque-organ",
    "klassiek",
    "natural",
    "cafe",
)
_MEDIA_TYPES = {
    ".mp3": "audio/mpeg",
    ".m4a": "audio/mp4",
    ".flac": "audio/flac",
    ".wav": "audio/wav",
    ".ogg": "audio/ogg",
    ".opus": "audio/ogg",
}
_SHORTEST_SECONDS = 5  # or the cross-fades would overlap
_LONGEST_TEXT = 120


@dataclass(frozen=True)
class Track:
    file: MediaFile
    title: str
    artist: str


def find_music(folder: Path) -> dict[str, list[Track]]:
    """Only the stations that have at least one usable file."""
    stations = {}
    for station in entries(folder):
        if station.name not in STATIONS:
            report(station, f"music belongs in a folder named {', '.join(STATIONS)}")
        elif tracks := _tracks(station):
            stations[station.name] = tracks
    return stations


def _tracks(station: Path) -> list[Track]:
    tracks = []
    for path in entries(station):
        try:
            tracks.append(_track(MediaFile.at(path, _MEDIA_TYPES)))
        except (UnusableError, UnicodeError, OSError) as error:
            report(path, error)
    return tracks


def _track(file: MediaFile) -> Track:
    try:
        tags = TinyTag.get(file.path)
    except TinyTagException:
        raise UnusableError("it holds no audio that can be read") from None
    if not tags.duration:
        raise UnusableError("it holds no audio that can be read")
    if tags.duration < _SHORTEST_SECONDS:
        raise UnusableError(f"it is shorter than {_SHORTEST_SECONDS} seconds")
    title = tags.title or decode(os.fsencode(file.path.stem)).text
    return Track(file, title[:_LONGEST_TEXT], (tags.artist or "")[:_LONGEST_TEXT])
