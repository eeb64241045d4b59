import { type Camera, Vector3 } from "three";
import type { Pin } from "../table/pins";
import type { Choreography } from "./cards/choreography";
import { MIDDLE_OF_TRICK } from "./moments/middle";
import type { People } from "./people";
import { CARD, TABLE } from "./room/layout";

/** The middle of a card's top left index, the part that no other card of the fan covers. */
const INDEX = new Vector3(-0.36 * CARD.width, 0.37 * CARD.height, 0);
/** The viewer has no name plate, only calls: over their right hand. */
const OWN_PLATE = new Vector3(0.24, TABLE.railTop, 0.52);
/** From a head to the nearest end of its name plate, by place. The style sheet turns the plate away from it. */
const BESIDE_HEAD = [0, 0.22, 0.15, -0.22].map((x) => new Vector3(x, 0, 0));
/** The same for tall and short people, or their plates would leave their lanes. */
const PLATE_HEIGHT = 1.2;
const OFF_SCREEN = -1000;

type Seated = Pick<People, "usualHead">;

const point = new Vector3();

/** Puts each pinned element over its spot, touching the page only when that spot has moved. */
export function placePins(
  pins: readonly Pin[],
  choreography: Choreography,
  people: Seated,
  camera: Camera,
  width: number,
  height: number,
): void {
  for (let index = 0; index < pins.length; index++) {
    const pin = pins[index];
    locate(pin, choreography, people).project(camera);
    const inView = Math.abs(point.z) < 1 && Math.abs(point.x) < 1.2 && Math.abs(point.y) < 1.2;
    const x = inView ? ((1 + point.x) * width) / 2 : OFF_SCREEN;
    const y = inView ? ((1 - point.y) * height) / 2 : OFF_SCREEN;
    if (Math.abs(x - pin.x) + Math.abs(y - pin.y) < 1) continue;
    pin.x = x;
    pin.y = y;
    pin.element.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) translate(-50%, -50%)`;
  }
}

function locate({ card, place, trick }: Pin, { bodies }: Choreography, people: Seated): Vector3 {
  if (trick) return point.copy(MIDDLE_OF_TRICK);
  for (let index = 0; card !== undefined && index < bodies.length; index++) {
    const { face, pose } = bodies[index];
    if (face === card) return point.copy(INDEX).applyQuaternion(pose.quaternion).add(pose.position);
  }
  const head = place ? people.usualHead(place) : undefined;
  if (!place || !head) return point.copy(OWN_PLATE);
  return point.addVectors(head, BESIDE_HEAD[place]).setY(PLATE_HEIGHT);
}
