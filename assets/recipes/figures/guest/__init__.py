"""The guest: a man in a gold T-shirt, whose arms are usually the player's own."""

from pathlib import Path

from ..body import Body
from ..export import write_figure
from ..finish import Finish, lit
from ..human.arms import both_arms, left_arm
from ..human.eyes import eyeballs, lashes, paint_eye
from ..human.hand_paint import ArmPaint
from ..human.head import Head
from ..human.tailor import shoes
from ..mesh import join
from .clothes import clothes
from .grooming import HAIR, SKIN, groomed_face, haircut

LEATHER = Finish("#4a2a18", roughness=0.35)
SOLE = Finish("#1c1410", roughness=0.7)
SOCK = Finish("#1d1f26", roughness=0.95)


def build(body: Body, folder: Path) -> None:
    head = Head(body)
    face = groomed_face(head)
    face.save_colour(folder / "guest-face.jpg", 1024)
    face.save_relief(folder / "guest-face-relief.jpg", 512)
    paint_eye(folder / "guest-eyes.jpg", inner="#7a5a2c", outer="#4f5f52")

    arm = left_arm(body, body)
    skin = ArmPaint(arm, body, SKIN, weathering=1)
    skin.grow_hair(HAIR, 1500)
    skin.save_colour(folder / "guest-arms.jpg", 1024)
    skin.save_relief(folder / "arms-relief.jpg", 1024)

    meshes = {
        "face": head.mesh(5200),
        "eyes": eyeballs(body),
        "arms": both_arms(arm, 10400),
        "hair": join([haircut(head), lashes(head, longest=5, colour="#140d09")]),
        "cloth": clothes(body, folder / "guest-cloth.jpg"),
        "solid": shoes(body, LEATHER, SOLE, SOCK),
    }
    write_figure(folder / "guest.glb", body.joints, lit(meshes, body.joints))
