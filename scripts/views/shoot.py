"""Taking the pictures that were asked for, and skipping the rest."""

import base64
from dataclasses import dataclass
from fnmatch import fnmatch
from io import BytesIO
from pathlib import Path

from PIL import Image

from scripts.studio import Studio

Point = tuple[float, float, float]


def picture_at(data_url: str) -> Image.Image:
    return Image.open(BytesIO(base64.b64decode(data_url.partition(",")[2]))).convert("RGB")


@dataclass(frozen=True)
class Lens:
    eye: Point
    target: Point
    fov: float


@dataclass(frozen=True)
class Shoot:
    studio: Studio
    folder: Path
    patterns: list[str]

    def wants(self, name: str) -> bool:
        return any(fnmatch(name, pattern) for pattern in self.patterns)

    def page(self, name: str) -> None:
        """What the viewer sees, HUD and all."""
        if self.wants(name):
            self.studio.shoot(self.path(name))

    def turned(self, name: str, yaw: float, pitch: float, lean: float = 0) -> None:
        """The same, after looking round by radians or leaning in."""
        if self.wants(name):
            self.studio.direct("stage.head.move", yaw, pitch, lean)
            self.studio.advance(0.8)
            self.page(name)
            self.studio.direct("stage.head.faceTable")
            self.studio.advance(0.8)

    def frame(self, lens: Lens | None = None) -> Image.Image:
        """The room alone, through a lens or from the viewer's eye."""
        command = "drawFrom(...given)" if lens else "draw()"
        script = f"(given) => (director.{command}, director.stage.renderer.domElement.toDataURL())"
        address = self.studio.page.evaluate(script, [lens.eye, lens.target, lens.fov] if lens else [])
        return picture_at(address)

    def path(self, name: str) -> Path:
        print(name)
        return self.folder / f"{name}.png"
