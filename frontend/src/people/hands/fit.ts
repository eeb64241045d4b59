/** Fits the shapes to one figure's hands, so that its own skin just touches card, rail and baize. */
import { MathUtils, Vector3 } from "three";
import { GAP_BETWEEN_CARDS, MOST_CARDS } from "../../cards/fan";
import { CARD, TABLE } from "../../room/layout";
import { frameFrom } from "../body/rig";
import type { HandModel } from "./model";
import { ANGLES_PER_DIGIT, BEND, DIGITS, HandPose, SPREAD, THUMB } from "./pose";
import { BEAMING, FULL_FAN, PUSHING, RESTING, RIFFLING, type Shape, SINGLE_CARD } from "./shapes";
import { type HandSkin, PALM } from "./skin";

/** How far a point is from a surface, on the side where it belongs. */
type Gap = (point: Vector3) => number;

const TOUCH = 0.0012;
/** How far thumb and fingers come off the fan to let a card by. */
const LOOSE = { thumb: 0.008, fingers: 0.003 };
const FINGERS = [1, 2, 3, 4];
const NEWTON = { rounds: 8, probe: 0.01, longestStep: 0.15, closeEnough: 0.0001 };

export interface Grips {
  resting: HandPose;
  beaming: HandPose;
  riffling: HandPose;
  pushing: HandPose;
  /** For one card, two cards and so on. */
  fans: { firm: HandPose; loose: HandPose }[];
}

export function fitGrips(model: HandModel, skin: HandSkin): Grips {
  const aboveDeck: Gap = (point) => point.y;
  const resting = poseOf(RESTING, model);
  resting.position.y -= skin.least(resting, PALM, aboveTable) - 2 * TOUCH;
  for (const digit of FINGERS) touch(skin, resting, digit, aboveTable, TOUCH);
  keepOff(skin, resting, THUMB, aboveTable);

  const riffling = poseOf(RIFFLING, model);
  for (const digit of [1, 2, 3]) touch(skin, riffling, digit, aboveDeck, TOUCH);
  keepOff(skin, riffling, 4, aboveDeck);
  touch(skin, riffling, THUMB, (point) => Math.max(point.y, point.z - CARD.width / 2), 2 * TOUCH);

  const pushing = poseOf(PUSHING, model);
  for (const digit of [1, 2]) touch(skin, pushing, digit, aboveDeck, TOUCH);
  for (const digit of [THUMB, 3, 4]) keepOff(skin, pushing, digit, aboveDeck);

  const fans = Array.from({ length: MOST_CARDS }, (_, more) => fitFan(more + 1, model, skin));
  return { resting, beaming: poseOf(BEAMING, model), riffling, pushing, fans };
}

function fitFan(count: number, model: HandModel, skin: HandSkin): Grips["fans"][number] {
  const behind: Gap = (point) => -point.z;
  const inFront: Gap = (point) => point.z - (count - 1) * GAP_BETWEEN_CARDS;
  const firm = poseOf(SINGLE_CARD, model).blend(poseOf(FULL_FAN, model), (count - 1) / (MOST_CARDS - 1));
  touch(skin, firm, THUMB, inFront, TOUCH);
  for (const digit of FINGERS) touch(skin, firm, digit, behind, TOUCH);
  const loose = new HandPose().copy(firm);
  touch(skin, loose, THUMB, inFront, LOOSE.thumb);
  for (const digit of FINGERS) touch(skin, loose, digit, behind, LOOSE.fingers);
  return { firm, loose };
}

export function poseOf(shape: Shape, model: HandModel): HandPose {
  const pose = new HandPose();
  frameFrom(new Vector3(...shape.pointing), new Vector3(...shape.palm), pose.quaternion);
  pose.position.set(...shape.knuckle).sub(model.knuckle.clone().applyQuaternion(pose.quaternion));
  pose.angles.set(DIGITS.flatMap((digit) => shape[digit]).map(MathUtils.degToRad));
  pose.elbowFloor = shape.elbowFloor;
  return pose;
}

function aboveTable(point: Vector3): number {
  const beforeRail = TABLE.railInnerRadius - Math.hypot(point.x, point.z);
  return Math.min(point.y - TABLE.top, Math.max(point.y - TABLE.railTop, beforeRail));
}

function keepOff(skin: HandSkin, pose: HandPose, digit: number, gap: Gap): void {
  if (skin.least(pose, digit, gap) < 2 * TOUCH) touch(skin, pose, digit, gap, 2 * TOUCH);
}

/** Newton's method: turns a digit's joints as little as possible until its skin is `wanted` from a surface. */
function touch(skin: HandSkin, pose: HandPose, digit: number, gap: Gap, wanted: number): void {
  const joints = (digit === THUMB ? [SPREAD, BEND] : [BEND, BEND + 1]).map(
    (angle) => digit * ANGLES_PER_DIGIT + angle,
  );
  for (let round = 0; round < NEWTON.rounds; round++) {
    const now = skin.least(pose, digit, gap);
    if (Math.abs(wanted - now) < NEWTON.closeEnough) return;
    const slopes = joints.map((joint) => {
      pose.angles[joint] += NEWTON.probe;
      const slope = (skin.least(pose, digit, gap) - now) / NEWTON.probe;
      pose.angles[joint] -= NEWTON.probe;
      return slope;
    });
    const steepness = Math.hypot(...slopes);
    const step = MathUtils.clamp((wanted - now) / steepness, -NEWTON.longestStep, NEWTON.longestStep);
    joints.forEach((joint, number) => {
      pose.angles[joint] += (step * slopes[number]) / steepness;
    });
  }
}
