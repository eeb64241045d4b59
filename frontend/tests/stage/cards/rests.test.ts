import { Matrix4, type Mesh, Vector3 } from "three";
import { expect, it } from "vitest";
import { FAR, NEAR, PLACES } from "../../../src/pacing/places";
import { EMPTY_TABLEAU } from "../../../src/pacing/tableau";
import { Choreography } from "../../../src/stage/cards/choreography";
import { Rests } from "../../../src/stage/cards/meshes/rests";
import { Pose } from "../../../src/stage/cards/pose";
import { laidPose } from "../../../src/stage/cards/spots";
import { CARD, TABLE } from "../../../src/stage/room/layout";
import { recordedHand } from "../../support/recorded-hand";
import { twoHandedOpening } from "../people/scripts";

const NEAR_ENOUGH = 0.3;

function inCardSpace(easel: Mesh, card: Pose): Vector3[] {
  easel.updateMatrix();
  const toCard = new Matrix4()
    .compose(card.position, card.quaternion, new Vector3().setScalar(card.scale))
    .invert()
    .multiply(easel.matrix);
  const { position } = easel.geometry.attributes;
  return Array.from({ length: position.count }, (_, index) =>
    new Vector3().fromBufferAttribute(position, index).applyMatrix4(toCard),
  );
}

const withinOutline = ({ x, y }: Vector3) => Math.abs(x) <= CARD.width / 2 && Math.abs(y) <= CARD.height / 2;

/** Whether an edge of the easel's mesh passes through the card. */
function pierces(easel: Mesh, card: Pose): boolean {
  const points = inCardSpace(easel, card);
  const corners = easel.geometry.index?.array ?? [];
  return corners.some((corner, at) => {
    const [from, to] = [points[corner], points[corners[at % 3 === 2 ? at - 2 : at + 1]]];
    return from.z * to.z < 0 && withinOutline(from.clone().lerp(to, from.z / (from.z - to.z)));
  });
}

function fullTable() {
  const choreography = new Choreography();
  const rests = new Rests(choreography);
  choreography.show({ ...EMPTY_TABLEAU, laid: ["JC", "QH", "KS", "AD"] });
  choreography.cut();
  rests.step();
  rests.draw(1);
  return rests;
}

it.each(PLACES)("the rest at place %i fits its card and stands on the baize", (place) => {
  const easel = fullTable().easels[place];
  const card = laidPose(place, new Pose());
  const behind = inCardSpace(easel, card).filter(withinOutline);
  const gap = -Math.max(...behind.map((point) => point.z));
  expect(gap).toBeGreaterThan(0);
  expect(gap).toBeLessThan(0.0015);
  easel.geometry.computeBoundingBox();
  expect(easel.position.y + (easel.geometry.boundingBox?.min.y ?? 1)).toBeCloseTo(TABLE.top, 3);

  expect(pierces(easel, card)).toBe(false);
  card.position.z -= 0.01;
  expect(pierces(easel, card)).toBe(true);
});

it.each([
  ["the draw and a whole hand", () => recordedHand().map((shown) => shown.tableau)],
  ["Klaberjass's opening, dealt by the viewer", () => twoHandedOpening(NEAR, 1)],
  ["Klaberjass's opening, dealt by the other", () => twoHandedOpening(FAR, 1)],
])("no rest pokes through any card at any step of %s", (_, tableaux) => {
  const choreography = new Choreography();
  const rests = new Rests(choreography);
  const pierced = new Set<string>();
  let checked = 0;
  for (const tableau of tableaux()) {
    if (tableau !== choreography.tableau) choreography.show(tableau);
    choreography.step();
    rests.step();
    rests.draw(1);
    for (const [place, easel] of rests.easels.entries()) {
      for (const body of choreography.bodies) {
        // A card at rest on an easel is the first test's.
        if (!easel.visible || !body.flying || body.pose.position.distanceTo(easel.position) > NEAR_ENOUGH)
          continue;
        checked++;
        if (pierces(easel, body.pose)) pierced.add(`rest ${place}, card to ${body.zone} ${body.place}`);
      }
    }
  }
  expect(checked).toBeGreaterThan(100);
  expect([...pierced]).toEqual([]);
});
