"""All that the media folder offers, as found when the server starts."""

import logging
from pathlib import Path

from klaverjas.media.cards import find_cards
from klaverjas.media.music import find_music

log = logging.getLogger(__name__)


class MediaFolder:
    def __init__(self, folder: Path) -> None:
        self.music = find_music(folder / "music")
        self.cards = find_cards(folder / "cards")
        tracks = [track.file for station in self.music.values() for track in station]
        # Nothing else in the folder is ever served.
        self.files = {file.key: file for file in (*tracks, *self.cards.values())}
        if self.files:
            log.info("Using %d music and %d card files from %s.", len(tracks), len(self.cards), folder)
