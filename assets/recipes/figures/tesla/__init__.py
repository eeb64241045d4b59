"""The Teslas: one plated robot in a wizard's hat and cloak, which the client dresses in two liveries."""

from pathlib import Path

from ..atlas import pack_together
from ..body import Body
from ..finish import lit
from ..gltf import write_figure
from ..mesh import both_sides, join
from .chassis import arm, leg, torso
from .cloak import cloak
from .hand import hand
from .hat import hat
from .helmet import helmet
from .ornament import embroider


def build(body: Body, folder: Path) -> None:
    joints = body.joints
    shell, visor = helmet(joints)
    brim, crown, hat_trim = hat(joints)
    train, mantle, collar, cloak_trim = cloak(body)
    cloth = pack_together([train, mantle, collar, brim, crown], details=(0.75, 1.2, 1.1, 0.8, 1.2))
    embroider(cloth, joints, folder / "tesla-cloth.jpg")
    arms = both_sides(join([arm(body), hand(body)])).given(first_person=1)
    meshes = {
        "solid": join([arms, torso(joints), both_sides(leg(joints)), shell, hat_trim, cloak_trim]),
        "visor": visor,
        "cloth": cloth.given(colour=(1, 1, 1)),
    }
    write_figure(folder / "tesla.glb", joints, lit(meshes, joints))
