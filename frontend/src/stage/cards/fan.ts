import { Euler, MathUtils, Vector3 } from "three";
import type { Place } from "../../pacing/places";
import { CARD, TABLE } from "../room/layout";
import { Pose, Z_AXIS } from "./pose";

const { degToRad } = MathUtils;

/** The point that a fan turns about and the way it faces, laid out for the near place. */
const OWN_FAN = {
  pivot: new Vector3(-0.2126, 1.1184, 0.9382),
  facing: new Euler(degToRad(-14.2), degToRad(-3.1), degToRad(-2.2), "YXZ"),
};
const OTHER_FAN = {
  pivot: new Vector3(-0.05, 0.936, TABLE.railInnerRadius - 0.003),
  facing: new Euler(degToRad(-28), degToRad(4), degToRad(7), "YXZ"),
};
/** Further to its holder's left, so that it leaves their face and dress in view. */
const FAR_FAN = { ...OTHER_FAN, pivot: OTHER_FAN.pivot.clone().setX(-0.115) };
const FANS = [OWN_FAN, OTHER_FAN, FAR_FAN, OTHER_FAN];

export const MOST_CARDS = 9;
export const GAP_BETWEEN_CARDS = 0.0007;
/** The pivot lies just under the cards and left of their middle, where a thumb can pin them all. */
const PIVOT = { below: 0.012, left: 0.014 };
/** Each card also lies a little above and beside the one behind it, which uncovers that one's suit. */
const PER_CARD = { above: 0.001, beside: 0.0035 };
/** Fewer cards are spread further apart. */
const ANGLE_BETWEEN_CARDS = { few: degToRad(14.7), many: degToRad(7.7) };
const CARRY_RATE = 6;

/**
 * The card at `slot` (0 is leftmost and hindmost) of `count`, drawn out by `lift` metres, in the fan's
 * own space. Slot and count are fractional while the fan closes a gap.
 */
export function poseInFan(slot: number, count: number, lift: number, out: Pose): Pose {
  const fromMiddle = slot - (Math.max(count, 1) - 1) / 2;
  const between = MathUtils.lerp(ANGLE_BETWEEN_CARDS.few, ANGLE_BETWEEN_CARDS.many, count / MOST_CARDS);
  const reach = PIVOT.below + CARD.height / 2 + fromMiddle * PER_CARD.above + lift;
  out.quaternion.setFromAxisAngle(Z_AXIS, -fromMiddle * between);
  out.position
    .set(PIVOT.left + fromMiddle * PER_CARD.beside, reach, slot * GAP_BETWEEN_CARDS)
    .applyQuaternion(out.quaternion);
  out.scale = 1;
  return out;
}

/** Where one player's fan is. Its cards and the hand that holds them both follow this frame. */
export class Fan {
  /** As its holder sees it, which is as if they sat at the near place. */
  readonly held = new Pose();
  readonly inRoom = new Pose();
  /** How far the holder's body takes the fan from its usual spot; the fan eases after it. */
  readonly carry = new Vector3();
  /** The viewer's fan goes wherever their eye does, and so keeps its place in the picture. */
  readonly withEye = new Vector3();
  /** The number of cards, gliding while a gap closes. */
  count = 0;
  private readonly carried = new Vector3();

  constructor(private readonly place: Place) {}

  advance(seconds: number): void {
    const { pivot, facing } = FANS[this.place];
    this.carried.lerp(this.carry, 1 - Math.exp(-CARRY_RATE * seconds));
    this.held.position.addVectors(pivot, this.carried).add(this.withEye);
    this.held.quaternion.setFromEuler(facing);
    this.inRoom.copy(this.held).turnTo(this.place);
  }
}
