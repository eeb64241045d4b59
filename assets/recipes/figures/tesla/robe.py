"""The skirt of the robe, which lies over the seated robot's lap and hangs from its knees."""

import numpy as np

from ..maths import Array, bell, mix, noise, profile, ramp
from ..mesh import Mesh
from ..pose import Seated
from ..skeleton import Joints, bound_to
from .ornament import with_hem

# The middle line in metres, from the belt over the knees to the hem:
# (share of the way, z, y, half the width, how far the sides fall back, and down).
FALL = (
    (0.0, 0.085, 0.655, 0.142, 0.1, 0.02),
    (0.1, 0.13, 0.645, 0.195, 0.13, 0.14),
    (0.3, 0.28, 0.62, 0.222, 0.06, 0.125),
    (0.5, 0.44, 0.6, 0.245, 0.11, 0.135),
    (0.6, 0.505, 0.55, 0.25, 0.17, 0.11),
    (0.75, 0.525, 0.43, 0.255, 0.2, 0.06),
    (1.0, 0.55, 0.22, 0.265, 0.22, 0.0),
)


def robe(joints: Joints) -> Mesh:
    t, angle = np.meshgrid(np.linspace(0, 1, 17), np.linspace(-np.pi / 2, np.pi / 2, 35), indexing="ij")
    z, y, half_width, back, down = np.moveaxis(profile(t, FALL), -1, 0)
    # A squarish arch: level over the two thighs, then steeply down their sides.
    swell = (np.sin(angle) ** 4 + np.cos(angle) ** 4) ** -0.25
    across, dropped = np.sin(angle) * swell, 1 - np.cos(angle) * swell
    sag = bell(across, 0.3) * ramp(t, 0, 0.35) * 0.03
    folds = np.abs(np.sin(angle * 7 + 2 * noise(np.dstack([angle, t]), (0.6, 0.35)))) * (0.016 + 0.02 * t)
    folds *= ramp(t, 0, 0.15)
    hanging = ramp(t, 0.45, 0.7)
    proud = folds * (1 - dropped) - sag
    x = across * (half_width + folds * dropped)
    grid = np.dstack([x, y - down * dropped + proud * (1 - hanging), z - back * dropped + proud * hanging])
    skirt = with_hem(grid, facing_from=np.array([0, 0.35, 0.2]), border=1.1, stars=0.8, open_sides=True)
    return Seated(joints).at_rest(skirt.given(weights=_weights(t.ravel(), x.ravel())))


def _weights(t: Array, x: Array) -> Array:
    thighs = mix(bound_to("thigh_r"), bound_to("thigh_l"), ramp(x, -0.12, 0.12))
    return mix(bound_to("pelvis"), thighs, ramp(t, 0.02, 0.3))
