import { Quaternion, Vector3 } from "three";
import type { Place } from "../../pacing/places";
import { yawOf } from "../room/layout";

/** Where a card's centre is. In a card's own space X is right, Y is up and the face looks along +Z. */
export class Pose {
  readonly position = new Vector3();
  readonly quaternion = new Quaternion();
  scale = 1;

  copy(other: Pose): this {
    this.position.copy(other.position);
    this.quaternion.copy(other.quaternion);
    this.scale = other.scale;
    return this;
  }

  between(from: Pose, to: Pose, share: number): this {
    this.position.lerpVectors(from.position, to.position, share);
    this.quaternion.slerpQuaternions(from.quaternion, to.quaternion, share);
    this.scale = from.scale + (to.scale - from.scale) * share;
    return this;
  }

  /** Carries a pose that was laid out for the near place round the table to `place`. */
  turnTo(place: Place): this {
    return this.turnBy(yawOf(place));
  }

  turnBy(yaw: number): this {
    this.position.applyQuaternion(turn.setFromAxisAngle(Y_AXIS, yaw));
    this.quaternion.premultiply(turn);
    return this;
  }

  /** Lays the card face down, its head pointing away from the near place and then turned by `yaw`. */
  faceDown(x: number, y: number, z: number, yaw: number): this {
    this.position.set(x, y, z);
    this.quaternion.setFromAxisAngle(Y_AXIS, yaw).multiply(FACE_DOWN);
    this.scale = 1;
    return this;
  }
}

export const X_AXIS = new Vector3(1, 0, 0);
export const Y_AXIS = new Vector3(0, 1, 0);
export const Z_AXIS = new Vector3(0, 0, 1);

const turn = new Quaternion();
const FACE_DOWN = new Quaternion()
  .setFromAxisAngle(X_AXIS, -Math.PI / 2)
  .multiply(new Quaternion().setFromAxisAngle(Y_AXIS, Math.PI));

/** A fixed number between -1 and 1 for each integer, to keep piles from looking machined. */
export const scatter = (index: number): number => Math.sin(index * 127.1 + 311.7 * Math.sin(index * 1.7));
