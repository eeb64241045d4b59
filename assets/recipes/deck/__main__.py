"""Rebuild the deck in assets/built/deck."""

import argparse
from pathlib import Path

from PIL import Image

from .back import reversible
from .cards import CODES, draw
from .frame import RANKS
from .suits import SUITS, sign_svg
from .tools.press import pull
from .tools.sheet import HEIGHT, WIDTH

BUILT = Path(__file__).parents[2] / "built/deck"
COLOUR_QUALITY, HEIGHT_QUALITY = 82, 70
LIGHT_SIZE, LIGHT_QUALITY = (264, 480), 65  # for the flat table: a phone's card at three pixels to one
BAIZE = (18, 66, 44)


def build(code: str, svg_folder: Path | None) -> None:
    sheet = draw(code)
    colour, height = pull(sheet)
    if code == "back":
        colour, height = reversible(colour), reversible(height)
    colour.save(BUILT / f"{code}.webp", quality=COLOUR_QUALITY, method=6)
    height.save(BUILT / f"{code}.height.webp", quality=HEIGHT_QUALITY, method=6)
    light = Image.open(BUILT / f"{code}.webp").resize(LIGHT_SIZE, Image.Resampling.LANCZOS)
    light.save(BUILT / "light" / f"{code}.webp", quality=LIGHT_QUALITY, method=6)
    if svg_folder:
        svg_folder.mkdir(parents=True, exist_ok=True)
        (svg_folder / f"{code}.svg").write_text(sheet.svg())


def contact_sheet() -> Image.Image:
    """The built cards at half size: a row for each suit, and the back beside the first."""
    gap, width, height = 12, WIDTH // 2, HEIGHT // 2
    size = ((len(RANKS) + 1) * (width + gap) + gap, len(SUITS) * (height + gap) + gap)
    picture = Image.new("RGB", size, BAIZE)
    for number, code in enumerate(CODES):
        row, column = (0, len(RANKS)) if code == "back" else divmod(number, len(RANKS))
        card = Image.open(BUILT / f"{code}.webp").resize((width, height), Image.Resampling.LANCZOS)
        picture.paste(card, (gap + column * (width + gap), gap + row * (height + gap)))
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.recipes.deck", description=__doc__)
    parser.add_argument("codes", nargs="*", help="the cards to draw, such as JH or back (default: all)")
    parser.add_argument("--sheet", type=Path, metavar="FILE", help="also write a contact sheet of the deck")
    parser.add_argument("--svg", type=Path, metavar="FOLDER", help="also write each card's layered SVG")
    arguments = parser.parse_args()
    if unknown := [code for code in arguments.codes if code not in CODES]:
        parser.error(f"no such card: {', '.join(unknown)}. The cards are {' '.join(CODES)}")

    (BUILT / "light").mkdir(parents=True, exist_ok=True)
    for code in arguments.codes or CODES:
        build(code, arguments.svg)
    for suit in SUITS.values():
        (BUILT / f"suit-{suit.letter}.svg").write_text(sign_svg(suit))
    if arguments.sheet:
        contact_sheet().save(arguments.sheet)


if __name__ == "__main__":
    main()
