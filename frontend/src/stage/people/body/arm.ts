import { Quaternion, Vector3 } from "three";
import type { Side } from "../../cards/shuffle";
import { Spring } from "../easing";
import { DIGIT_BONES, type HandModel } from "../hands/model";
import type { HandPose } from "../hands/pose";
import { Limb } from "./limb";
import { type Joint, mirror, type Rig } from "./rig";

/** The share of the hand's roll that the middle of the forearm takes, as the radius does. */
const FOREARM_TWIST = 0.75;
/** An elbow would like to keep the wrist straight, but hangs this many metres lower. */
const ELBOW_WEIGHT = 0.15;
/** In radians: an elbow stays this far out from the ribs, and eases into any limit over this range. */
const LEAST_SWIVEL = 0.25;
const CUSHION = 0.35;
const SWIVEL_RATE = 24;

const wish = new Vector3();
const turn = new Quaternion();

export class Arm {
  private readonly limb: Limb;
  private readonly swivel = new Spring(SWIVEL_RATE);
  private readonly twist: Joint;
  private readonly forearmAxis: Vector3;
  private readonly fromHandRest: Quaternion;
  private readonly digits: Joint[];
  private readonly fingertip: Joint;

  constructor(
    rig: Rig,
    private readonly side: Side,
    private readonly model: HandModel,
  ) {
    const joint = (name: string) => rig.joint(`${name}_${side < 0 ? "l" : "r"}`);
    const [upper, lower, hand] = ["upperarm", "lowerarm", "hand"].map(joint);
    this.limb = new Limb(upper, lower, hand, lower.bone.position.clone().cross(hand.bone.position));
    this.twist = joint("lowerarm_twist");
    this.forearmAxis = hand.bone.position.clone().normalize();
    this.fromHandRest = model.restFrame.clone().invert();
    if (side > 0) mirror(this.fromHandRest);
    this.digits = DIGIT_BONES.map(joint);
    this.fingertip = joint("index_tip");
  }

  /** The tip of the index finger, in seat space. */
  get tip(): Vector3 {
    return this.fingertip.position;
  }

  /** Call it after the spine has moved: the hand then ends exactly where the pose says. */
  take(pose: HandPose, snap: boolean): void {
    const { limb, model, side } = this;
    wish.set(0, -limb.lowerLength, 0).applyQuaternion(pose.quaternion).add(pose.position);
    wish.y -= ELBOW_WEIGHT;
    const natural = softMax(side * limb.aimAt(pose.position).swivelNearest(wish), LEAST_SWIVEL);
    limb.fold(side * this.swivel.follow(softMax(natural, limb.swivelUpTo(pose.elbowFloor)), snap));
    const wrist = limb.end.orient(turn.multiplyQuaternions(pose.quaternion, this.fromHandRest)).turn;

    const alongForearm = wish.set(wrist.x, wrist.y, wrist.z).dot(this.forearmAxis);
    const roll = 2 * Math.atan(alongForearm / wrist.w);
    this.twist.turn.setFromAxisAngle(this.forearmAxis, roll * FOREARM_TWIST);

    for (let bone = 0; bone < this.digits.length; bone++) {
      const joint = this.digits[bone];
      model.turnOf(bone, pose.angles, joint.turn);
      if (side > 0) mirror(joint.turn);
      joint.update();
    }
    this.fingertip.update();
  }
}

function softMax(one: number, other: number): number {
  return Math.max(one, other) + Math.max(0, CUSHION - Math.abs(one - other)) ** 2 / (4 * CUSHION);
}
