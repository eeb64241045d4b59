"""Rebuilds assets/built/club: `python -m assets.recipes.club [textures] [model] [paintings]`."""

import argparse
import json
from pathlib import Path

import numpy as np
from PIL import Image

from . import measures
from .arrays import Array
from .textures import cloth, leather, trim, wood

BUILT = Path(__file__).parents[2] / "built" / "club"
TEXTURES = [wood.wood, wood.parquet, cloth.damask, cloth.baize, cloth.rug, leather.leather, leather.tufted]
TEXTURES += [leather.rail, trim.patina, trim.carving, trim.spines, trim.delft]


def _image(values: Array) -> Image.Image:
    return Image.fromarray(np.round(np.clip(values, 0, 1) * 255).astype(np.uint8))


def _save_colour(name: str, colour: Array, quality: int = 86) -> None:
    colour = np.maximum(colour, 0)
    srgb = np.where(colour < 0.0031308, colour * 12.92, 1.055 * colour ** (1 / 2.4) - 0.055)
    _image(srgb).save(BUILT / f"{name}.webp", quality=quality)


def _save_data(name: str, values: Array, quality: int) -> None:
    # Lossy WebP halves the resolution of two channels, which data cannot spare.
    _image(values).save(BUILT / f"{name}.jpg", quality=quality, subsampling=0, optimize=True)


def build_textures() -> None:
    for texture in TEXTURES:
        maps = texture()
        _save_colour(f"{texture.__name__}-colour", maps.colour, 92)
        if maps.surface is not None:
            _save_data(f"{texture.__name__}-surface", maps.surface, 92)


def build_model(rays: int) -> None:
    # Imported here because only this step needs Embree.
    from .bake.atlas import lay_out
    from .bake.maps import KNEE, bake
    from .export import binary_gltf
    from .model.room import club

    site = club()
    atlas = lay_out(site.parts)
    print(f"Baking {len(site.lights)} lights into {len(atlas.x)} texels, {atlas.height} rows")
    for name, values in bake(site, atlas, rays).items():
        _save_data(f"baked-{name}", values, 97 if name == "light" else 88)
    (BUILT / "club.glb").write_bytes(binary_gltf(site.parts, atlas))
    shared = {name: value for name, value in vars(measures).items() if name.isupper()} | {"LIGHT_KNEE": KNEE}
    (BUILT / "measures.json").write_text(json.dumps(shared, indent=2) + "\n")


def build_paintings() -> None:
    from .paintings.scenes import PAINTINGS

    for painting in PAINTINGS:
        _save_colour(f"painting-{painting.__name__}", painting(), 80)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="step", help="textures, model or paintings; default: all")
    parser.add_argument(
        "--rays", type=int, default=128, help="rays a texel, for direct and again for bounced light"
    )
    arguments = parser.parse_args()
    steps = {
        "textures": build_textures,
        "model": lambda: build_model(arguments.rays),
        "paintings": build_paintings,
    }
    if unknown := set(arguments.steps) - set(steps):
        parser.error(f"unknown step: {', '.join(sorted(unknown))}")
    if arguments.rays < 1:
        parser.error("--rays must be at least 1")
    BUILT.mkdir(parents=True, exist_ok=True)
    for step in arguments.steps or steps:
        steps[step]()


if __name__ == "__main__":
    main()
