"""Eyeballs, their texture, and lashes that follow the lids."""

from pathlib import Path

import numpy as np

from ..body import Body
from ..maths import MM, Y, bell, length, linear, mix, noise, profile, ramp, unit
from ..mesh import Mesh, both_sides, join
from ..shapes import circle, nearest_values, outward, sheet
from ..skeleton import bound_to
from ..texture import save_colour
from .expressions import EXPRESSIONS
from .hair import dyed, strand_uv
from .head import Head

# As shares of the eyeball's radius.
IRIS, PUPIL = 0.42, 0.15


def eyeballs(body: Body) -> Mesh:
    polar = np.radians([0.01, 8, 16, 23, 27, 33, 45, 60, 80, 110])[:, None]
    angle = circle(18)
    x, y = np.sin(polar) * np.cos(angle), np.sin(polar) * np.sin(angle)
    cornea = 0.035 * (1 - (np.sin(polar) / IRIS) ** 2).clip(0)
    shape = np.dstack([x, y, np.broadcast_to(np.cos(polar) + cornea, x.shape)])
    uv = np.dstack([x, -y]) / 2 + 0.5
    centre = body.joints["eye_l"]
    ball = sheet(centre + shape * body.eye_radius, closed=True, uv=np.concatenate([uv, uv[:, :1]], axis=1))
    return both_sides(outward(ball, centre).given(weights=bound_to("eye_l")))


def paint_eye(path: Path, inner: str, outer: str) -> None:
    flat = np.dstack(np.meshgrid(*[np.linspace(-1, 1, 512)] * 2))
    radius, way = length(flat), unit(flat)
    fibres = noise(np.dstack([way, radius]), (0.05, 0.05, 0.2)) + 0.6 * noise(
        np.dstack([way, radius]), 0.15, 1
    )
    iris = mix(linear(inner), linear(outer), ramp(radius, PUPIL, IRIS * 0.9)) * (1 + 0.4 * fibres[..., None])
    iris *= 1 - 0.85 * ramp(radius, IRIS * 0.78, IRIS)[..., None]
    iris *= ramp(radius, PUPIL - 0.015, PUPIL + 0.02)[..., None] * 0.97 + 0.03
    vessels = bell(noise(np.dstack([way, radius]), (0.15, 0.15, 0.3), 2), 0.05) * 0.2
    white = mix(linear("#e9e2dc"), linear("#d2958c"), ramp(radius, 0.55, 1) * (0.6 + vessels))
    save_colour(path, mix(iris, white, ramp(radius, IRIS - 0.015, IRIS + 0.035)), 256)


def lashes(head: Head, longest: float, colour: str) -> Mesh:
    """Two rows on each upper lid, growing to `longest` millimetres towards the temple."""
    fringes = [_fringe(head, longest, rise) for rise in (1.0, 0.55)]
    return dyed(both_sides(join(fringes)).given(shade=0.2, weights=bound_to("head")), colour)


def _fringe(head: Head, longest: float, rise: float) -> Mesh:
    lid, along = head.upper_lid, np.linspace(0, 1, 14)
    margin = lid[np.round(along * (len(lid) - 1)).astype(int)]
    out = unit(margin - head.body.joints["eye_l"])
    roots = margin + out * 1.4 * MM
    size = profile(along, ((0, 0.15), (0.3, 0.7), (0.8, 1), (1, 0.8)))[:, None] * longest * MM
    ahead = unit(out * [1, 0, 1] + [0.3, 0, 0.5])
    t = np.linspace(0, 1, 4)[:, None, None]
    grid = roots + size * (ahead * (t - 0.25 * t**2) + Y * rise * (0.05 * t + 0.36 * t**2))
    density = np.array([1, 0.8, 0.58, 0.2])[:, None] * ramp(along, -0.15, 0.25)
    closing = nearest_values(roots, head.dense, "blink")
    # A closing lid rolls over the eyeball and turns its lashes down.
    blink = closing + Y * closing[:, 1:2] * size / (10 * MM) * t**1.5
    uv = strand_uv(grid, start=rise / 5) * [1.3, 0.2]
    carried = {name: nearest_values(roots, head.dense, name) + 0 * t for name in EXPRESSIONS}
    return sheet(grid, uv=uv, density=density).given(
        **{name: offsets.reshape(-1, 3) for name, offsets in (carried | {"blink": blink}).items()}
    )
