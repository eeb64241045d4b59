"""Renders each shot into a folder of its own, so that a run can be resumed and one shot redone."""

import json
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rich.progress import MofNCompleteColumn, Progress

from scripts.film.set import open_set
from scripts.film.shot import Shot


@dataclass(frozen=True)
class Chunk:
    shot: Shot
    work: Path

    @property
    def folder(self) -> Path:
        return self.work / "shots" / self.shot.name

    @property
    def sounds_file(self) -> Path:
        """Written last, so it also marks the shot as finished."""
        return self.folder / "sounds.json"

    @property
    def is_finished(self) -> bool:
        return self.sounds_file.exists() and len(list(self.folder.glob("*.jpg"))) == self.shot.frames

    def picture(self, frame: int) -> Path:
        return self.folder / f"{frame:04}.jpg"

    def pictures(self) -> Iterator[Path]:
        return map(self.picture, range(self.shot.frames))

    def sounds(self) -> list[dict[str, Any]]:
        """Each with its `frame`, `sound` and `place`."""
        heard: list[dict[str, Any]] = json.loads(self.sounds_file.read_text(encoding="utf-8"))
        return heard

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


def render(chunks: Sequence[Chunk]) -> None:
    due = [chunk for chunk in chunks if not chunk.is_finished]
    if not due:
        return
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with open_set() as on_set, Progress(*columns, refresh_per_second=1) as bar:
        task = bar.add_task("", total=sum(chunk.shot.frames for chunk in due))
        for chunk in due:
            bar.update(task, description=chunk.shot.name)
            chunk.discard()
            chunk.folder.mkdir(parents=True)
            sounds = []
            for frame in on_set.film(chunk.shot, range(chunk.shot.frames)):
                chunk.picture(frame.number).write_bytes(frame.picture)
                sounds += [{"frame": frame.number, **sound} for sound in frame.sounds]
                bar.advance(task)
            chunk.sounds_file.write_text(json.dumps(sounds), encoding="utf-8")
