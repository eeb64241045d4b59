"""Hard things that a guest wears. Each is made for a head, and for the form of the clothes under it."""

import numpy as np

from ..finish import TRIM, Finish
from ..human.head import Head
from ..human.tailor import on_front
from ..maths import MM, Array, X, Y, Z, spline
from ..mesh import Mesh, both_sides, join
from ..shapes import bead, bound_like, laid_on, tube
from ..skeleton import bound_to
from .clothes import neckline, throat

PEARL = Finish("#f2e8dc", roughness=0.25, metalness=0.2)
HORN = Finish("#3a1e10", roughness=0.25)
SILK = Finish("#8a1626", roughness=0.5)


def _on_head(left: Mesh) -> Mesh:
    return both_sides(left).given(weights=bound_to("head"))


def _spectacles(head: Head, finish: Finish, wire: float, height: float) -> Mesh:
    """Without lenses, whose glare would hide the eyes."""
    face = head.face(head.dense.points)
    front = face[(np.abs(face[:, 0]) < 4) & (np.abs(face[:, 1] - 3) < 3), 2].max() + 5
    middle = head.face(head.body.joints["eye_l"])[0] + 1.5
    angle = np.linspace(0, 2 * np.pi, 21)
    x, y = middle + 23 * np.cos(angle), height * np.sin(angle) - 2
    rim = np.column_stack([x, y, front - 0.0028 * x**2 + 0.1 * y])
    temple = face[(np.abs(face[:, 1] - 6) < 5) & (face[:, 2] > -55), 0].max() + 2
    bridge = spline(((0, 5, front + 1), (5, 4, front + 0.5), rim[9]), 4)
    arm = spline((rim[1], (temple - 4, 4, front - 16), (temple, 5, -40), (temple + 1, 4, -80)), 8)
    return _on_head(
        finish.on(join(tube(head.origin + path * MM, wire * MM, 4) for path in (rim, bridge, arm)))
    )


def gold_spectacles(head: Head, _form: Mesh) -> Mesh:
    return _spectacles(head, TRIM, wire=1, height=16.5)


def horn_spectacles(head: Head, _form: Mesh) -> Mesh:
    return _spectacles(head, HORN, wire=1.7, height=19)


def hoops(head: Head, _form: Mesh) -> Mesh:
    angle = np.linspace(0, 2 * np.pi, 19)[:, None]
    ring = (Y * (np.cos(angle) - 1) + (X * 0.7 + Z * 0.7) * np.sin(angle)) * 19 * MM
    return _on_head(TRIM.on(tube(head.lobe + X * 3 * MM + ring, 1.7 * MM, 5)))


def pearls(head: Head, form: Mesh) -> Mesh:
    top = neckline(head.body, form, np.linspace(-1.9, 1.9, 9))
    sag = np.cos(np.linspace(-1, 1, 9) * np.pi / 2)[:, None] ** 2
    string = laid_on(
        spline(laid_on(top + (X * top[:, :1] * 0.22 + (Z * 0.03 - Y * 0.055) * sag), form), 29), form, 8 * MM
    )
    return bound_like(PEARL.on(join(bead(centre, 5.6 * MM, sides=6) for centre in string)), form)


def bow_tie(head: Head, form: Mesh) -> Mesh:
    knot = throat(head.body, form) + (Z * 13 + Y * 1) * MM
    t = np.array([0, 0.15, 0.55, 0.92, 1])
    path = knot + X * t[:, None] * 47 * MM - Z * t[:, None] ** 2 * 5 * MM
    wing = tube(path, np.array([4, 7, 16, 20, 9]) * MM, 8, up=Z + Y * 0.3, flat=0.3)
    return bound_like(SILK.on(join([both_sides(wing), bead(knot + Z * 2 * MM, 8 * MM, sides=6)])), form)


def _buttons(head: Head, form: Mesh, finish: Finish, drops: Array) -> Mesh:
    places = on_front(np.column_stack([0 * drops, -drops]), throat(head.body, form), form)
    buttons = (bead(place + Z * 5 * MM, 5.5 * MM, axis=Z, stretch=0.4, sides=8) for place in places)
    return bound_like(finish.on(join(buttons)), form)


def waistcoat_buttons(head: Head, form: Mesh) -> Mesh:
    return _buttons(head, form, TRIM, np.arange(185, 400, 48))


def polo_buttons(head: Head, form: Mesh) -> Mesh:
    return _buttons(head, form, PEARL, np.array([22, 52, 82]))
