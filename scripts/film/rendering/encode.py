"""Joins the shots and the sound into the two videos, with ffmpeg, and makes the poster."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from scripts.film.rendering.chunks import Chunk
from scripts.film.rendering.sound import RAW, sound_track
from scripts.film.shot import FRAMES_A_SECOND

# JPEG's colours are full-range BT.601; players expect limited-range BT.709 of a picture this size.
_COLOURS = (
    "-vf scale=in_color_matrix=bt601:out_color_matrix=bt709:out_range=tv,format=yuv420p"
    " -colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv -g 120"
)
_FORMATS = {
    "film.mp4": "-c:v libx264 -preset faster -profile:v high -level 3.1 -crf 27"
    " -maxrate 2400k -bufsize 4800k -c:a aac -b:a 96k -movflags +faststart",
    "film.webm": "-c:v libvpx-vp9 -crf 34 -b:v 1200k -deadline realtime -cpu-used 6 -row-mt 1"
    " -c:a libopus -b:a 80k -cues_to_front 1",
}


def encode(chunks: Sequence[Chunk], work: Path, out: Path) -> None:
    sound, pictures = work / "sound.raw", work / "pictures.mjpeg"
    sound.write_bytes(sound_track(chunks))
    with pictures.open("wb") as reel:
        reel.writelines(path.read_bytes() for chunk in chunks for path in chunk.pictures())
    inputs = ["-f", "mjpeg", "-framerate", str(FRAMES_A_SECOND), "-i", str(pictures), *RAW, "-i", str(sound)]
    for name, options in _FORMATS.items():
        command = ["ffmpeg", "-v", "error", "-stats", "-y", *inputs, *f"{_COLOURS} {options}".split()]
        subprocess.run([*command, work / name], check=True)
        shutil.move(work / name, out / name)
    pictures.unlink()


def write_poster(frame: Path, out: Path) -> None:
    """Smaller than the film, because it counts towards the notice's 300 kB."""
    poster = Image.open(frame).resize((1024, 576), Image.Resampling.LANCZOS)
    poster.save(out / "poster.webp", quality=58, method=6)
