import { MathUtils, Quaternion, Vector3 } from "three";
import type { Pose } from "../../cards/pose";
import type { Side } from "../../cards/shuffle";
import { mirror } from "../body/rig";

export const DIGITS = ["thumb", "index", "middle", "ring", "pinky"] as const;
export const THUMB = 0;

/** The angles of one digit: sideways at the base, about its own length, then the three bends. */
export const SPREAD = 0;
export const ROLL = 1;
export const BEND = 2;
export const ANGLES_PER_DIGIT = 5;

/** A wrist and its fingers. In a hand's own space Y runs to the middle knuckle and the palm faces +Z. */
export class HandPose {
  readonly position = new Vector3();
  readonly quaternion = new Quaternion();
  /** In radians from the relaxed hand that the figures are modelled with. */
  readonly angles = new Float64Array(DIGITS.length * ANGLES_PER_DIGIT);
  /** The elbow stays above this height, so that the forearm clears the rail. */
  elbowFloor = 0;

  copy(other: HandPose): this {
    this.position.copy(other.position);
    this.quaternion.copy(other.quaternion);
    this.angles.set(other.angles);
    this.elbowFloor = other.elbowFloor;
    return this;
  }

  /** Moves `share` of the way to `other`, along an arc that is `arc` metres high. */
  blend(other: HandPose, share: number, arc = 0): this {
    const rise = 4 * arc * share * (1 - share);
    this.position.lerp(other.position, share).y += rise;
    this.quaternion.slerp(other.quaternion, share);
    for (let angle = 0; angle < this.angles.length; angle++) {
      this.angles[angle] = MathUtils.lerp(this.angles[angle], other.angles[angle], share);
    }
    this.elbowFloor = MathUtils.lerp(this.elbowFloor, other.elbowFloor, share) + rise / 2;
    return this;
  }

  /** Poses are laid out for the left hand; the right takes their mirror image. */
  forSide(side: Side): this {
    if (side < 0) return this;
    this.position.x *= -1;
    mirror(this.quaternion);
    return this;
  }

  /** Carries a pose that was laid out against a fan or a deck to where that now is. */
  holding(frame: Pose): this {
    this.position.applyQuaternion(frame.quaternion).add(frame.position);
    this.quaternion.premultiply(frame.quaternion);
    return this;
  }
}
