import { MathUtils, Quaternion, Vector3 } from "three";
import { CARD, NEAR, type Place } from "../room/layout";
import { type Pose, X_AXIS, Z_AXIS } from "./pose";

/** The point that the fan turns about, and how far it leans back, laid out for the near place. */
const OWN_FAN = { pivot: new Vector3(-0.03, 0.895, 0.675), lean: MathUtils.degToRad(32) };
const OTHER_FAN = { pivot: new Vector3(-0.05, 0.89, 0.57), lean: MathUtils.degToRad(25) };

const PIVOT_BELOW_CARDS = 0.025;
const ANGLE_BETWEEN_CARDS = MathUtils.degToRad(10.5);
const CLIMB_PER_CARD = 0.0012;
const GAP_BETWEEN_CARDS = 0.0007;

const turn = new Quaternion();

/**
 * The card at `slot` (0 is leftmost) of a fan of `count`, drawn out by `lift` metres.
 * Slot and count are fractional while the fan closes a gap.
 */
export function fanPose(place: Place, slot: number, count: number, lift: number, out: Pose): Pose {
  const fan = place === NEAR ? OWN_FAN : OTHER_FAN;
  const fromMiddle = slot - (count - 1) / 2;
  turn.setFromAxisAngle(Z_AXIS, -fromMiddle * ANGLE_BETWEEN_CARDS);
  out.quaternion.setFromAxisAngle(X_AXIS, -fan.lean).multiply(turn);
  const reach = PIVOT_BELOW_CARDS + CARD.height / 2 + fromMiddle * CLIMB_PER_CARD + lift;
  out.position
    .set(0, reach, fromMiddle * GAP_BETWEEN_CARDS)
    .applyQuaternion(out.quaternion)
    .add(fan.pivot);
  out.scale = 1;
  return out.turnTo(place);
}
