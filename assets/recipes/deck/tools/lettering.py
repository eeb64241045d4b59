"""Text as shapes, from the fonts that the client has pinned."""

from functools import cache
from pathlib import Path

import numpy as np
import shapely
from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont
from shapely import affinity

from .curves import Shape, region

FONTS = Path(__file__).parents[4] / "frontend/node_modules/@fontsource"
EM = 100


@cache
def _font(family: str, weight: int) -> TTFont:
    file = FONTS / family / "files" / f"{family}-latin-{weight}-normal.woff"
    if not file.exists():
        raise FileNotFoundError(f"The font {file} is missing: run `npm ci` in frontend/ first.")
    return TTFont(file)


@cache
def _glyph(family: str, weight: int, letter: str) -> tuple[Shape, float]:
    """A letter's shape on the baseline, and its advance."""
    font = _font(family, weight)
    glyphs = font.getGlyphSet()
    glyph, pen = glyphs[font.getBestCmap()[ord(letter)]], DecomposingRecordingPen(glyphs)
    glyph.draw(pen)
    scale, time = EM / font["head"].unitsPerEm, np.linspace(0, 1, 7)[1:, None]
    contours: list[list[tuple[float, float]]] = []
    for verb, knots in pen.value:
        if verb == "moveTo":
            contours.append(list(knots))
        elif verb == "lineTo":
            contours[-1] += knots
        elif verb == "qCurveTo":
            if knots[-1] is None:  # a contour of control points only
                knots = (*knots[:-1], tuple(np.add(knots[0], knots[-2]) / 2))
                contours.append([knots[-1]])
            for control, end in decomposeQuadraticSegment(knots):
                start = contours[-1][-1]
                contours[-1] += list(
                    (1 - time) ** 2 * start + 2 * time * (1 - time) * control + time**2 * end
                )
    rings = [np.array(contour) * (scale, -scale) for contour in contours if len(contour) > 2]
    # Contours that run the same way round as the largest are strokes; the others are holes.
    rings.sort(key=lambda ring: -region(ring).area)
    wound = [(region(ring), shapely.Polygon(ring).exterior.is_ccw) for ring in rings]
    strokes = shapely.union_all([area for area, way in wound if way == wound[0][1]])
    counters = shapely.union_all([area for area, way in wound if way != wound[0][1]])
    return strokes.difference(counters), glyph.width * scale


def text(words: str, family: str, weight: int, tracking: float = 0) -> Shape:
    """A line of text, `EM` high, that starts at the origin."""
    letters, position = [], 0.0
    for letter in words:
        shape, advance = _glyph(family, weight, letter)
        letters.append(affinity.translate(shape, position))
        position += advance + tracking
    return shapely.union_all(letters)


def fitted(shape: Shape, centre: tuple[float, float], width: float, height: float) -> Shape:
    """The shape scaled to `height`, and narrowed if it would be wider than `width`."""
    left, top, right, bottom = shape.bounds
    scale = height / (bottom - top)
    centred = affinity.translate(shape, -(left + right) / 2, -(top + bottom) / 2)
    return affinity.affine_transform(centred, (min(scale, width / (right - left)), 0, 0, scale, *centre))
