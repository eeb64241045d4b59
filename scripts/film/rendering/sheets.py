"""Stills on contact sheets: the storyboard before rendering, and the finished film after."""

import subprocess
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from rich.progress import track

from scripts.film.set import open_set
from scripts.film.shot import HEIGHT, WIDTH, Shot

_SHARES = (0.15, 0.5, 0.95)
_SHOTS_A_SHEET = 4
_TILE = (WIDTH // 2, HEIGHT // 2)


def storyboard(shots: Sequence[Shot], folder: Path) -> None:
    """A row of three stills for each shot."""
    with open_set() as on_set:
        for first in track(range(0, len(shots), _SHOTS_A_SHEET), "storyboard"):
            rows = shots[first : first + _SHOTS_A_SHEET]
            sheet = Image.new("RGB", (len(_SHARES) * _TILE[0], len(rows) * _TILE[1]))
            for row, shot in enumerate(rows):
                wanted = [int(share * shot.frames) for share in _SHARES]
                stills = [frame.picture for frame in on_set.film(shot, wanted) if frame.picture]
                for column, still in enumerate(stills):
                    sheet.paste(Image.open(BytesIO(still)).resize(_TILE), (column * _TILE[0], row * _TILE[1]))
                ImageDraw.Draw(sheet).text((8, row * _TILE[1] + 4), shot.name, font_size=20)
            sheet.save(folder / f"storyboard-{1 + first // _SHOTS_A_SHEET}.png")


def contact_sheets(video: Path, folder: Path) -> None:
    """Two frames a second of what a visitor will see."""
    tiles = "fps=2,scale=384:-1,tile=5x6"
    command = ["ffmpeg", "-v", "error", "-y", "-i", str(video), "-vf", tiles]
    subprocess.run([*command, folder / "contact-%d.png"], check=True)
