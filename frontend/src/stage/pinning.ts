import { type Camera, Vector3 } from "three";
import type { Pin } from "../table/pins";
import type { Choreography } from "./cards/choreography";
import { MIDDLE_OF_TRICK } from "./moments/middle";
import { CARD, TABLE } from "./room/layout";

/** The middle of a card's top left index, the part that no other card of the fan covers. */
const INDEX = new Vector3(-0.36 * CARD.width, 0.37 * CARD.height, 0);
/** Name plates, by place: on the rail, to one side of its owner's hands. */
const PLATES = [
  new Vector3(0.26, TABLE.railTop, 0.52),
  new Vector3(-0.46, TABLE.railTop, 0.37),
  new Vector3(0.48, TABLE.railTop + 0.08, -0.5),
  new Vector3(0.46, TABLE.railTop, 0.37),
];
const OFF_SCREEN = -1000;

const point = new Vector3();

/** Puts each pinned element over its spot, touching the page only when that spot has moved. */
export function placePins(
  pins: readonly Pin[],
  choreography: Choreography,
  camera: Camera,
  width: number,
  height: number,
): void {
  for (let index = 0; index < pins.length; index++) {
    const pin = pins[index];
    locate(pin, choreography).project(camera);
    const inView = Math.abs(point.z) < 1 && Math.abs(point.x) < 1.2 && Math.abs(point.y) < 1.2;
    const x = inView ? ((1 + point.x) * width) / 2 : OFF_SCREEN;
    const y = inView ? ((1 - point.y) * height) / 2 : OFF_SCREEN;
    if (Math.abs(x - pin.x) + Math.abs(y - pin.y) < 1) continue;
    pin.x = x;
    pin.y = y;
    pin.element.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) translate(-50%, -50%)`;
  }
}

function locate({ card, place, trick }: Pin, { bodies }: Choreography): Vector3 {
  if (trick) return point.copy(MIDDLE_OF_TRICK);
  for (let index = 0; card !== undefined && index < bodies.length; index++) {
    const { face, pose } = bodies[index];
    if (face === card) return point.copy(INDEX).applyQuaternion(pose.quaternion).add(pose.position);
  }
  return point.copy(PLATES[place ?? 0]);
}
