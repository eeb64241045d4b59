"""What the client's materials read from a vertex: its finish and its share of the light."""

from dataclasses import dataclass

import numpy as np

from .maths import Array, dot, linear, ramp, unit
from .mesh import Mesh, join
from .pose import Seated
from .raster import openness
from .skeleton import Joints, share

# Values of `seen_by`: who sees a part of a figure. The owner is the player who looks out of its eyes.
OTHERS, ALL, OWNER = range(3)


@dataclass(frozen=True)
class Finish:
    """A hard surface. `trim` and `enamel` take the figure's own metal and colour; `glow` shines in it."""

    colour: str
    roughness: float
    metalness: float = 0
    trim: float = 0
    enamel: float = 0
    glow: float = 0

    def on(self, mesh: Mesh) -> Mesh:
        finish = (self.roughness, self.metalness, self.trim, self.enamel)
        return mesh.given(colour=linear(self.colour), finish=finish, glow=self.glow)


TRIM = Finish("#ffffff", roughness=0.32, metalness=0.9, trim=1)


def lit(meshes: dict[str, Mesh], joints: Joints) -> dict[str, Mesh]:
    """Adds to each point its openness to the room when seated, its own glow and the beaming hand's."""
    seated = Seated(joints)
    posed = {name: seated.posed(mesh) for name, mesh in meshes.items()}
    solid = join(mesh.where(_is_solid(mesh)) for mesh in posed.values())
    result = {}
    for name, mesh in meshes.items():
        sky = mesh.blurred(openness(posed[name].points, posed[name].normals(), solid, size=768), 3)
        sky[seen_by(mesh) == OWNER] = 1
        past_wrist = dot(mesh.points - joints["hand_r"], unit(joints["hand_r"] - joints["lowerarm_r"]))
        on_arm = (mesh.points[:, 0] < 0) & (share(mesh.data["weights"], "Root", "thigh", "calf") < 0.01)
        glow = mesh.data.get("glow", np.zeros((len(sky), 1)))
        result[name] = mesh.given(light=np.column_stack([sky, glow, ramp(past_wrist, -0.07, 0.09) * on_arm]))
    return result


def seen_by(mesh: Mesh) -> Array:
    return np.asarray(mesh.data.get("seen_by", np.full((len(mesh.points), 1), OTHERS))[:, 0].round())


def _is_solid(mesh: Mesh) -> Array:
    dense = mesh.data.get("density", np.ones((len(mesh.points), 1)))[:, 0] > 0.95
    return np.asarray(dense & (seen_by(mesh) != OWNER))
