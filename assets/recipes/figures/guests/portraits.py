"""Photographs the guests and the coach in the room: `python -m assets.recipes.figures.guests.portraits`."""

from pathlib import Path

from PIL import Image

from scripts.chromium import chromium
from scripts.studio import Studio, served_client
from scripts.views.shoot import picture_at

from .looks import LOOKS

BUILT = Path(__file__).parents[3] / "built" / "portraits"
SIZE = 192
COACH = "cheng-yi"

# The figure smiles into a camera that stands a little to one side, before a ground in its own colour.
_PHOTOGRAPH = """async (name) => {
  const { people, head, picture, renderer, scene } = director.stage;
  await people.invite(name);
  people.seat([null, null, name, null]);
  director.stage.cut();
  const { figure } = people.actors.get(name);
  director.stage.pose(1);
  const face = figure.bones.head;
  const faceTheTable = face.parent.getWorldQuaternion(face.quaternion.clone()).invert();
  const level = () => face.quaternion.copy(faceTheTable).multiply(figure.root.quaternion);
  level();
  const eyes = figure.bones.eye_l.getWorldPosition(face.position.clone());
  eyes.lerp(figure.bones.eye_r.getWorldPosition(face.position.clone()), 0.5);
  head.camera.far = 1.5;
  scene.background = figure.colour.clone().multiplyScalar(0.16);
  director.aim([eyes.x + 0.2, eyes.y + 0.04, eyes.z + 1.1], [eyes.x, eyes.y - 0.015, eyes.z - 0.05], 16);
  level();
  face.updateWorldMatrix(true, true);
  const toCamera = face.worldToLocal(head.camera.position.clone()).sub(face.worldToLocal(eyes)).normalize();
  figure.setEyes(Math.atan2(toCamera.x, toCamera.z), Math.asin(toCamera.y));
  figure.setBlink(0);
  figure.setExpression(0.55, 0);
  picture.render();
  return renderer.domElement.toDataURL();
}"""


def main() -> None:
    BUILT.mkdir(exist_ok=True)
    with served_client() as address, chromium() as browser:
        studio = Studio.open(browser, address)
        studio.page.set_viewport_size({"width": 3 * SIZE, "height": 3 * SIZE})
        studio.direct("stage.fit")
        for name in (*LOOKS, COACH):
            photograph = picture_at(studio.page.evaluate(_PHOTOGRAPH, name))
            photograph.resize((SIZE, SIZE), Image.Resampling.LANCZOS).save(BUILT / f"{name}.webp", quality=85)


if __name__ == "__main__":
    main()
