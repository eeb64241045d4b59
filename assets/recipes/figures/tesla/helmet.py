"""The robot's head: a pearl shell round a visor of black glass."""

import numpy as np

from ..finish import TRIM
from ..maths import MM, X, Y, Z
from ..mesh import Mesh, both_sides, join
from ..shapes import sheet, tube
from ..skeleton import Joints, bound_to
from .plating import CARBON, ENAMEL, PEARL, Form, hub

# Heights are in tenths of a metre from the eyes.
# fmt: off
SKULL = (
    (-1.24, 3, 3, -16), (-1.19, 22, 22, -22), (-1.02, 42, 50, -39), (-0.7, 60, 77, -56), (-0.3, 72, 94, -66),
    (0.1, 77, 100, -71), (0.5, 73, 94, -75), (0.8, 58, 76, -78), (1.0, 30, 42, -78),
)
# fmt: on
VISOR = (
    (-70, -0.2, 0.5),
    (-52, -0.62, 0.6),
    (-26, -0.93, 0.62),
    (0, -1.02, 0.62),
    (26, -0.93, 0.62),
    (52, -0.62, 0.6),
    (70, -0.2, 0.5),
)  # fmt: skip
# The visor's texture space, which the client draws the eyes in.
DISPLAY_SIZE = 0.2


def helmet(joints: Joints) -> tuple[Mesh, Mesh]:
    """The shell and the visor."""
    eyes = joints["eye_l"] * [0, 1, 1]
    skull = Form(eyes, eyes + Y * 0.1, Z, SKULL, squareness=2.15)
    along, degrees = skull.outline(VISOR, np.linspace(-1, 1, 13), np.linspace(-1, 1, 21))
    glass = skull.at(along, degrees, 3)
    display = np.dstack([np.radians(degrees) * 0.082, eyes[1] - glass[..., 1]]) / DISPLAY_SIZE + 0.5
    visor = sheet(glass, uv=display.clip(0, 1))
    frame = np.concatenate([glass[::-2, 0], glass[0, 1:-1], glass[::2, -1]])

    chin = ((-62, -0.86, -0.5), (-30, -1.14, -0.9), (0, -1.2, -1.03), (30, -1.14, -0.9), (62, -0.86, -0.5))
    cheek = skull.plate(PEARL, ((64, -0.85, -0.36), (73, -0.8, 0.62), (118, -0.55, 0.62)), (5, 4), 4)
    parts = [
        skull.core(CARBON, np.array(SKULL)[:, 0], 14, lift=-1),
        TRIM.on(tube(frame, 2.6 * MM, 4)),
        skull.plate(PEARL, chin, (1, 14), 4),
        skull.plate(ENAMEL, ((120, -0.58, 0.6), (180, -0.75, 0.6), (240, -0.58, 0.6)), (3, 6), 4),
        both_sides(join([cheek, hub(skull.at(-0.1, -94, 7), X, 27, 20)])),
    ]
    return join(parts).given(weights=bound_to("head")), visor.given(weights=bound_to("head"))
