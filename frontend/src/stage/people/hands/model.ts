import { Quaternion, Vector3 } from "three";
import { Z_AXIS } from "../../cards/pose";
import { frameFrom, type Rig } from "../body/rig";
import { ANGLES_PER_DIGIT, BEND, DIGITS, ROLL, SPREAD, THUMB } from "./pose";

export const BONES_PER_DIGIT = 3;
export const DIGIT_BONES = DIGITS.flatMap((digit) => [1, 2, 3].map((number) => `${digit}_0${number}`));

const partTurn = new Quaternion();

/** The axes about which a figure's left hand moves, found from its bones. */
export class HandModel {
  readonly wrist: Vector3;
  /** The direction from elbow to wrist in the standing figure. */
  readonly forearm: Vector3;
  /** From the hand's own space to the standing figure's. */
  readonly restFrame: Quaternion;
  /** Where each of DIGIT_BONES begins in the standing figure. */
  readonly rests: readonly Vector3[];
  /** The index finger's knuckle in the hand's own space: grips are laid out from there, to suit any size. */
  readonly knuckle: Vector3;
  private readonly axes: { length: Vector3; hinge: Vector3; spread: Vector3 }[];

  constructor(rig: Rig) {
    const at = (name: string) => rig.joint(`${name}_l`).rest;
    const between = (from: string, to: string) => at(to).clone().sub(at(from)).normalize();
    const along = between("hand", "middle_01");
    const across = between("index_01", "pinky_01");
    this.wrist = at("hand");
    this.forearm = between("lowerarm", "hand");
    this.restFrame = frameFrom(along, across.clone().cross(along), new Quaternion());
    this.rests = DIGIT_BONES.map(at);
    this.knuckle = at("index_01").clone().sub(this.wrist).applyQuaternion(this.restFrame.clone().invert());
    const palm = Z_AXIS.clone().applyQuaternion(this.restFrame);
    this.axes = DIGITS.map((name, digit) => {
      // Fingers fold towards the palm; the thumb folds across it.
      const length = digit === THUMB ? between("thumb_02", "thumb_03") : between(`${name}_01`, `${name}_02`);
      const hinge = new Vector3().crossVectors(length, digit === THUMB ? across : palm).normalize();
      return { length, hinge, spread: new Vector3().crossVectors(hinge, length) };
    });
  }

  /** The turn of bone number `bone` of DIGIT_BONES, relative to its parent. */
  turnOf(bone: number, angles: Float64Array, out: Quaternion): Quaternion {
    const digit = Math.floor(bone / BONES_PER_DIGIT);
    const phalanx = bone % BONES_PER_DIGIT;
    const first = digit * ANGLES_PER_DIGIT;
    const { length, hinge, spread } = this.axes[digit];
    out.setFromAxisAngle(hinge, angles[first + BEND + phalanx]);
    if (phalanx === 0) out.premultiply(partTurn.setFromAxisAngle(spread, angles[first + SPREAD]));
    // Rolled at one joint only, the skin would wring.
    return out.multiply(partTurn.setFromAxisAngle(length, angles[first + ROLL] / BONES_PER_DIGIT));
  }
}
