"""Records the stations: `python -m assets.recipes.music [STATION ...]`."""

import json
import re
import unicodedata
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from assets.recipes.music.stations import COUNTERPOINT, STATIONS
from assets.recipes.music.studio.measuring import measure
from assets.recipes.music.studio.mixing import record
from assets.recipes.music.studio.sampler import SOUNDFONT
from assets.recipes.music.studio.signal import write_mp3
from assets.recipes.music.writing.checks import faults
from assets.recipes.music.writing.score import OURS, Piece

BUILT = Path(__file__).parents[2] / "built" / "music"
_ENCODING = ("-abr", "1", "-b:a", "84k")


def main(stations: Annotated[list[str] | None, typer.Argument()] = None, out: Path = BUILT) -> None:
    if unknown := set(stations or ()) - set(STATIONS):
        raise typer.BadParameter(f"no station {', '.join(sorted(unknown))}; there are {', '.join(STATIONS)}")
    if not SOUNDFONT.exists():
        raise SystemExit(f"{SOUNDFONT} is missing: install musescore-general-soundfont-lossless")
    for station in stations or STATIONS:
        listing = [_publish(piece, station, out / station) for piece in STATIONS[station]]
        text = json.dumps(listing, ensure_ascii=False, indent=2)
        (out / station / "pieces.json").write_text(text + "\n", encoding="utf-8")


def _publish(piece: Piece, station: str, folder: Path) -> dict[str, object]:
    if found := list(faults(piece, counterpoint=station in COUNTERPOINT)):
        raise SystemExit(f"{piece.title}: {'; '.join(found)}")
    plain = unicodedata.normalize("NFKD", piece.title).encode("ascii", "ignore").decode()
    path = folder / f"{'-'.join(re.findall('[a-z0-9]+', plain.lower()))}.mp3"
    write_mp3(record(piece), path, *_ENCODING)
    measured = measure(path)
    print(f"{station}/{path.name}: {measured}", flush=True)
    composer = None if piece.composer == OURS else piece.composer
    return {"file": path.name, "title": piece.title, "composer": composer, **asdict(measured)}


if __name__ == "__main__":
    typer.run(main)
