"""Rebuilds assets/built/figures/. See docs/develop/figures.md."""

import argparse
from pathlib import Path

from . import cheng_yi, guests, tesla
from .body import shape_body
from .builds import MAN, ROBOT, WOMAN
from .guests.looks import LOOKS
from .human.hair import paint_strands
from .source import Source

BUILT = Path(__file__).parents[2] / "built" / "figures"
MODELS = ("cheng-yi", "tesla", *LOOKS)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.recipes.figures", description=__doc__)
    parser.add_argument("wheel", type=Path, help="the file from `pip download --no-deps anny==0.6.2`")
    parser.add_argument("--only", nargs="+", choices=MODELS, default=MODELS, help="the models to make")
    arguments = parser.parse_args()
    try:
        source = Source(arguments.wheel)
    except (OSError, ValueError) as error:
        parser.error(str(error))

    BUILT.mkdir(parents=True, exist_ok=True)
    man = shape_body(source, MAN)
    paint_strands(BUILT / "hair.jpg")
    for name in arguments.only:
        if name == "cheng-yi":
            cheng_yi.build(shape_body(source, WOMAN), man, BUILT)
        elif name == "tesla":
            tesla.build(shape_body(source, ROBOT), BUILT)
        else:
            guests.build(name, shape_body(source, LOOKS[name].build), man, BUILT)


if __name__ == "__main__":
    main()
