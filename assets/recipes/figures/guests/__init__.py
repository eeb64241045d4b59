"""The people whom a player can be. The first is also the arms of someone who plays alone."""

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
from .grooming import beard, groomed_face
from .looks import LOOKS

LEATHER = Finish("#4a2a18", roughness=0.35)
SOLE = Finish("#1c1410", roughness=0.7)
SOCK = Finish("#1d1f26", roughness=0.95)


def build(name: str, body: Body, arm_pattern: Body, folder: Path) -> None:
    look, head = LOOKS[name], Head(body)
    features = look.features
    face = groomed_face(head, features, look.hair)
    face.save_colour(folder / f"{name}-face.jpg", 1024)
    face.save_relief(folder / f"{name}-face-relief.jpg", 512)
    paint_eye(folder / f"{name}-eyes.jpg", *features.iris)

    arm = left_arm(body, arm_pattern)
    skin = ArmPaint(arm, body, features.skin, weathering=look.weathering)
    if features.stubble:
        skin.grow_hair(look.hair.colour, 1500)
    if features.palm:
        skin.lighten_palm(features.palm)
    # These arms are on show all evening to everyone who plays alone, and lend the others their relief.
    usual = name == "guest"
    skin.save_colour(folder / f"{name}-arms.jpg", 1024 if usual else 768)
    if usual:
        skin.save_relief(folder / "arms-relief.jpg", 1024)

    cloth, form = clothes(body, look.outfit, folder / f"{name}-cloth.jpg")
    hair = [look.hair.grown_on(head), lashes(head, longest=5 + 4 * features.make_up, colour="#140d09")]
    meshes = {
        "face": head.mesh(5200),
        "eyes": eyeballs(body),
        "arms": both_arms(arm, 10400 if usual else 7600),
        "hair": join([*beard(head, features), *hair]),
        "cloth": cloth,
        "solid": join([shoes(body, LEATHER, SOLE, SOCK), *(make(head, form) for make in look.accessories)]),
    }
    write_figure(folder / f"{name}.glb", body.joints, lit(meshes, body.joints))
