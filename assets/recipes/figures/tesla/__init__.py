"""The Teslas: one plated robot in a wizard's hat and cloak, which the client dresses in two liveries."""

from pathlib import Path

import numpy as np

from ..atlas import pack_together
from ..body import Body
from ..export import write_figure
from ..finish import lit
from ..human.tailor import own_sleeve, with_right_sleeve
from ..maths import MM
from ..mesh import Mesh, both_sides, join
from .chassis import arm, leg, torso
from .cloak import cloak
from .hand import hand
from .hat import hat
from .helmet import helmet
from .ornament import embroider
from .robe import robe


def build(body: Body, folder: Path) -> None:
    joints = body.joints
    trunk = torso(joints)
    shell, visor = helmet(joints)
    brim, crown, hat_trim = hat(joints)
    train, mantle, collar, cloak_trim = cloak(body, trunk)
    pieces = [train, mantle, collar, brim, crown, robe(joints), _sleeve(body)]
    cloth = pack_together(pieces, details=(0.9, 1.2, 1.1, 0.85, 1.5, 0.85, 1.2))
    embroider(cloth, joints, folder / "tesla-cloth.jpg")
    arms = both_sides(join([arm(body), hand(body)]))
    meshes = {
        "solid": join([arms, trunk, both_sides(leg(joints)), shell, hat_trim, cloak_trim]),
        "visor": visor,
        "cloth": with_right_sleeve(cloth),
    }
    write_figure(folder / "tesla.glb", joints, lit(meshes, joints))


def _sleeve(body: Body) -> Mesh:
    sleeve = own_sleeve(body, sleeve_end=0.76, gap=4 * MM)
    around, along = sleeve.data["on_sleeve"].T / MM
    return sleeve.given(hem=np.column_stack([around, along, np.full_like(along, 1000)]), ornament=(0.8, 0.6))
