/** Fits the shapes to one figure's hands, so that its own skin just touches card, rail and baize. */
import { MathUtils, Vector3 } from "three";
import { LIFT } from "../../cards/choreography";
import { GAP_BETWEEN_CARDS, MOST_CARDS, poseInFan } from "../../cards/fan";
import { Pose } from "../../cards/pose";
import { CARD, TABLE } from "../../room/layout";
import { frameFrom } from "../body/rig";
import type { HandModel } from "./model";
import { ANGLES_PER_DIGIT, BEND, DIGITS, HandPose, SPREAD, THUMB } from "./pose";
import { BEAMING, FULL_FAN, LEANING, PUSHING, RESTING, RIFFLING, type Shape, SINGLE_CARD } from "./shapes";
import { type HandSkin, PALM } from "./skin";

/** How far a point is from a surface, on the side where it belongs. */
type Gap = (point: Vector3) => number;

const TOUCH = 0.0012;
/** How far thumb and fingers come off the fan to let a card by. */
const LOOSE = { thumb: 0.0065, fingers: 0.003 };
const [INDEX, MIDDLE, RING, PINKY] = [1, 2, 3, 4];
const LONG_FINGERS = [INDEX, MIDDLE, RING];
/** The web of the thumb has long edges, so its vertices keep this much further from the rim of a card. */
const WEB_MARGIN = 0.003;
/** A hand whose web is too near the cards draws back towards its wrist. */
const WITHDRAWAL = { step: new Vector3(-0.001, -0.001, 0), most: 12 };
const SLIM_WRIST = 0.022;
/** The point of a bent elbow stands out further than a slim forearm does. */
const BENT_ELBOW = 0.052;
const NEWTON = { rounds: 8, probe: 0.01, longestStep: 0.15, closeEnough: 0.0001 };

export interface Grips {
  resting: HandPose;
  leaning: HandPose;
  beaming: HandPose;
  riffling: HandPose;
  pushing: HandPose;
  /** For one card, two cards and so on. */
  fans: { firm: HandPose; loose: HandPose }[];
}

export function fitGrips(model: HandModel, skin: HandSkin): Grips {
  const aboveDeck: Gap = (point) => point.y;
  const resting = fitToRail(RESTING, model, skin, 5 * TOUCH);
  const leaning = fitToRail(LEANING, model, skin, 8 * TOUCH);
  leaning.elbowFloor += Math.max(skin.forearmRadius, BENT_ELBOW);

  const riffling = poseOf(RIFFLING, model);
  for (const digit of LONG_FINGERS) touch(skin, riffling, digit, aboveDeck, TOUCH);
  keepOff(skin, riffling, PINKY, aboveDeck);
  touch(skin, riffling, THUMB, (point) => Math.max(point.y, point.z - CARD.width / 2), 3 * TOUCH);

  const pushing = poseOf(PUSHING, model);
  for (const digit of [INDEX, MIDDLE]) touch(skin, pushing, digit, aboveDeck, TOUCH);
  for (const digit of [THUMB, RING, PINKY]) keepOff(skin, pushing, digit, aboveDeck);

  const fans = Array.from({ length: MOST_CARDS }, (_, more) => fitFan(more + 1, model, skin));
  const beaming = poseOf(BEAMING, model);
  // A thick forearm needs a higher elbow to clear the rail.
  for (const pose of [resting, beaming, riffling, pushing]) {
    pose.elbowFloor += 2 * Math.max(0, skin.wristDepth - SLIM_WRIST);
  }
  return { resting, leaning, beaming, riffling, pushing, fans };
}

function fitToRail(shape: Shape, model: HandModel, skin: HandSkin, underWrist: number): HandPose {
  const pose = poseOf(shape, model);
  pose.position.y -= skin.least(pose, PALM, aboveTable) - 2 * TOUCH;
  pose.position.y = Math.max(pose.position.y, TABLE.railTop + skin.wristDepth + underWrist);
  for (const digit of [...LONG_FINGERS, PINKY]) touch(skin, pose, digit, aboveTable, TOUCH);
  keepOff(skin, pose, THUMB, aboveTable);
  return pose;
}

function fitFan(count: number, model: HandModel, skin: HandSkin): Grips["fans"][number] {
  const behind: Gap = (point) => -point.z;
  const inFront: Gap = (point) => point.z - (count - 1) * GAP_BETWEEN_CARDS;
  const firm = poseOf(SINGLE_CARD, model).blend(poseOf(FULL_FAN, model), (count - 1) / (MOST_CARDS - 1));
  const besideCards = gapToFan(count);
  for (let tries = 0; tries < WITHDRAWAL.most; tries++) {
    touch(skin, firm, THUMB, inFront, TOUCH);
    if (skin.least(firm, PALM, besideCards) > TOUCH) break;
    firm.position.add(WITHDRAWAL.step);
  }
  for (const digit of LONG_FINGERS) touch(skin, firm, digit, behind, TOUCH);
  keepOff(skin, firm, PINKY, behind);
  const loose = new HandPose().copy(firm);
  touch(skin, loose, THUMB, inFront, LOOSE.thumb);
  for (const digit of LONG_FINGERS) touch(skin, loose, digit, behind, LOOSE.fingers);
  return { firm, loose };
}

/** The distance to the cards of a fan when they are pushed deepest into the hand. */
export function gapToFan(count: number): Gap {
  const halfThickness = ((count - 1) * GAP_BETWEEN_CARDS) / 2;
  const cards = [0, (count - 1) / 2, count - 1].map((slot) => {
    const { position, quaternion } = poseInFan(slot, count, LIFT.refused, new Pose());
    return { position, intoCard: quaternion.invert() };
  });
  const local = new Vector3();
  return (point) => {
    let beside = Number.POSITIVE_INFINITY;
    for (const { position, intoCard } of cards) {
      local.subVectors(point, position).applyQuaternion(intoCard);
      beside = Math.min(beside, Math.max(Math.abs(local.x) - CARD.width / 2, -local.y - CARD.height / 2));
    }
    return Math.max(beside - WEB_MARGIN, Math.abs(point.z - halfThickness) - halfThickness);
  };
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
