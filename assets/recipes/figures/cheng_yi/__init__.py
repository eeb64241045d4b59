"""Cheng Yi: an updo with a gold pin, light make-up and an embroidered silk qipao."""

from pathlib import Path

import numpy as np

from ..body import Body
from ..export import write_figure
from ..finish import lit
from ..human.arms import both_arms, left_arm
from ..human.eyes import eyeballs, lashes, paint_eye
from ..human.hand_paint import ArmPaint
from ..human.head import Head
from ..mesh import join
from .jewellery import jewellery
from .make_up import SKIN, made_up
from .qipao import qipao
from .updo import updo


def build(body: Body, arm_pattern: Body, folder: Path) -> None:
    head = Head(body)
    face = made_up(head)
    face.save_colour(folder / "cheng-yi-face.jpg", 1024)
    face.save_relief(folder / "cheng-yi-face-relief.jpg", 512)
    paint_eye(folder / "cheng-yi-eyes.jpg", inner="#5c331a", outer="#3a2012")

    arm = left_arm(body, arm_pattern)
    skin = ArmPaint(arm, body, SKIN, weathering=0.55)
    # The arms lie right under the lamp, which would bleach them beside the face.
    skin.glaze("#f0e4de", np.ones_like(skin.nails))
    skin.coat("#8e2a38", skin.nails)
    skin.save_colour(folder / "cheng-yi-arms.jpg", 512)

    dress, piping = qipao(body, folder / "cheng-yi-cloth.jpg")
    meshes = {
        "face": head.mesh(7400),
        "eyes": eyeballs(body),
        "arms": both_arms(arm, 5600),
        "hair": join([updo(head), lashes(head, longest=9.5, colour="#050404")]),
        "cloth": dress,
        "solid": join([piping, jewellery(head)]),
    }
    write_figure(folder / "cheng-yi.glb", body.joints, lit(meshes, body.joints))
