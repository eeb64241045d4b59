"""A card in the making: three SVG layers (colour, ink, height), painted back to front."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import numpy as np
import shapely
from shapely import affinity

from .curves import Floats, Outline, Path, Point, Shape, curves, heading, length, normals, region
from .curves import resample as evenly

WIDTH, HEIGHT = 440, 800
LAYERS = ("colour", "ink", "height")

# Widths along a cut line, as fractions of its full width.
SWELLING = (0.15, 0.8, 1.0, 0.8, 0.15)
FADING = (1.0, 0.95, 0.7, 0.1)
EVEN = (1.0, 1.0)

# The colour lies this far off the line, in card pixels, as it does when it is brushed through a stencil.
STENCIL_SLIP = (-1.2, 1.0)

# The light comes from the top left, like the light that travels with each card in the room.
SHADOW = heading(30)


def rings_of(shape: Shape) -> list[Floats]:
    pieces = shapely.get_parts(shapely.get_parts(shapely.orient_polygons(shape)))
    return [shapely.get_coordinates(ring) for ring in shapely.get_rings(pieces)]


def path_data(rings: Iterable[Floats]) -> str:
    return "".join(f"M{'%.2f ' * ring.size}Z" % tuple(ring.ravel().tolist()) for ring in rings)


def _grey(level: float) -> str:
    return "#" + f"{round(255 * level):02x}" * 3


class Sheet:
    """Whatever is filled hides all that was drawn before it, in every layer.

    Positions are in the frame set by `at`. Line widths are in card pixels, whatever the frame.
    """

    def __init__(self, seed: int, shadow: Floats = SHADOW) -> None:
        self._shadow = shadow
        self.seed = seed
        self.random = np.random.default_rng(seed)
        self._layers: dict[str, list[str]] = {name: [] for name in LAYERS}
        self._clips: list[str] = []
        self._filled: list[Shape] = []
        self._turn = np.eye(2)
        self._shift = np.zeros(2)
        self._knife = 1.0

    @property
    def pixel(self) -> float:
        """One card pixel in the current frame."""
        return float(abs(np.linalg.det(self._turn)) ** -0.5)

    @property
    def shadow(self) -> Floats:
        """The direction away from the light in the current frame."""
        return np.asarray(np.linalg.solve(self._turn, self._shadow) / self.pixel, dtype=float)

    @contextmanager
    def at(self, origin: Point, scale: float = 1, angle: float = 0, *, flip: bool = False) -> Iterator[None]:
        """Draw in a frame that is mirrored if `flip`, then scaled, turned clockwise and moved."""
        outer = self._turn, self._shift
        across = heading(angle) * (-1 if flip else 1)
        self._shift = self._shift + self._turn @ origin
        self._turn = self._turn @ np.column_stack([across, heading(angle + 90)]) * scale
        yield
        self._turn, self._shift = outer

    def both_sides(self, origin: Point = (0, 0), scale: float = 1) -> Iterator[bool]:
        """Run a loop's body twice, the second time mirrored about `origin`."""
        for flip in (False, True):
            with self.at(origin, scale, flip=flip):
                yield flip

    @contextmanager
    def inside(self, outline: Outline) -> Iterator[None]:
        name = f"clip{len(self._clips)}"
        data = self._data(rings_of(region(outline)))
        self._clips.append(f'<clipPath id="{name}"><path d="{data}"/></clipPath>')
        for layer in self._layers.values():
            layer.append(f'<g clip-path="url(#{name})">')
        yield
        for layer in self._layers.values():
            layer.append("</g>")

    @contextmanager
    def in_register(self) -> Iterator[None]:
        """Keep the colour exactly under the line, for eyes and lips."""
        self._layers["colour"].append(f'<g transform="translate({-STENCIL_SLIP[0]} {-STENCIL_SLIP[1]})">')
        yield
        self._layers["colour"].append("</g>")

    @contextmanager
    def finer(self, share: float) -> Iterator[None]:
        """Cut outlines and lines at a share of their width."""
        self._knife = share
        yield
        self._knife = 1.0

    def fill(self, outline: Outline, colour: str, relief: float = 0) -> None:
        area = region(outline)
        data = self._data(rings_of(area))
        self._filled.append(shapely.transform(area, self._placed))
        self._paint("colour", data, colour)
        self._paint("ink", data, "#fff")
        self._paint("height", data, _grey(relief))

    def emboss(self, outline: Outline) -> None:
        """Raise an area to the full height, with all that is drawn on it."""
        self._paint("height", self._data(rings_of(region(outline))), _grey(1))

    def tint(self, outline: Outline, colour: str, opacity: float = 1) -> None:
        """Colour that leaves the lines under it standing."""
        self._paint("colour", self._data(rings_of(region(outline))), colour, opacity)

    def black(self, outline: Outline) -> None:
        self._paint("ink", self._data(rings_of(region(outline))), "#000")

    def outline(self, outline: Outline, width: float = 2, *, skip: Shape | None = None) -> None:
        """A contour that is thin towards the light and thick away from it."""
        shape, reach = region(outline).simplify(0.04 * self.pixel), width * self._knife * self.pixel
        thin = shape.buffer(0.33 * reach, quad_segs=3), shape.buffer(-0.33 * reach, quad_segs=3)
        step_x, step_y = self.shadow * 0.46 * reach
        outer = thin[0].union(affinity.translate(thin[0], step_x, step_y))
        inner = thin[1].intersection(affinity.translate(thin[1], -step_x, -step_y))
        contour = outer.difference(inner)
        self.black(contour if skip is None else contour.difference(skip))

    def shape(self, outline: Outline, colour: str, width: float = 1.8, relief: float = 0) -> Shape:
        area = region(outline)
        self.fill(area, colour, relief)
        self.outline(area, width)
        return area

    def line(self, paths: Path, width: float = 1.6, taper: Sequence[float] = SWELLING) -> None:
        self.lines(curves(paths), width, taper)

    def lines(self, lines: Iterable[Floats], width: float, taper: Sequence[float] = SWELLING) -> None:
        self.blacken(self._cut(line, width, taper) for line in lines)

    def blacken(self, rings: Iterable[Floats]) -> None:
        """Ink many small outlines at once; they may overlap."""
        self._paint("ink", self._data(rings), "#000")

    def is_bare(self, place: Floats, margin: float) -> bool:
        """Whether nothing has been filled yet within `margin` card pixels of a place."""
        return not shapely.dwithin(self._filled, shapely.Point(self._placed(place)), margin).any()

    def svg(self) -> str:
        """The whole drawing as one file, with the ink printed over the colour and the height hidden."""
        styles = {"colour": "", "ink": "mix-blend-mode:multiply", "height": "display:none"}
        return self._document("".join(self._group(name, style) for name, style in styles.items()))

    def layer_svg(self, name: str) -> str:
        return self._document(self._group(name, ""))

    def _cut(self, line: Floats, width: float, taper: Sequence[float]) -> Floats:
        count = max(5, int(length(line) / self.pixel / 1.5))
        line = evenly(line, count)
        widths = np.interp(np.linspace(0, 1, count), np.linspace(0, 1, len(taper)), taper)
        reach = normals(line) * widths[:, None] * width * self._knife * self.pixel / 2
        return np.vstack([line - reach, (line + reach)[::-1]])

    def _data(self, rings: Iterable[Floats]) -> str:
        return path_data(map(self._placed, rings))

    def _placed(self, line: Floats) -> Floats:
        return line @ self._turn.T + self._shift

    def _paint(self, layer: str, data: str, colour: str, opacity: float = 1) -> None:
        if data:
            self._layers[layer].append(f'<path d="{data}" fill="{colour}" fill-opacity="{opacity}"/>')

    def _group(self, name: str, style: str) -> str:
        ground = f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{"#000" if name == "height" else "#fff"}"/>'
        slip_x, slip_y = STENCIL_SLIP if name == "colour" else (0, 0)
        drawing = f'<g transform="translate({slip_x} {slip_y})">{"".join(self._layers[name])}</g>'
        return f'<g id="{name}" style="{style}">{ground}{drawing}</g>'

    def _document(self, body: str) -> str:
        head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
        return f"{head}<defs>{''.join(self._clips)}</defs>{body}</svg>"
