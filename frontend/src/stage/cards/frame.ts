import { Quaternion } from "three";
import type { Pose } from "./pose";

/** Takes a pose from `frame`'s own space to the space that the frame is in. */
export function outOfFrame(pose: Pose, frame: Pose): Pose {
  pose.position.applyQuaternion(frame.quaternion).add(frame.position);
  pose.quaternion.premultiply(frame.quaternion);
  return pose;
}

const inverse = new Quaternion();

export function intoFrame(pose: Pose, frame: Pose): Pose {
  inverse.copy(frame.quaternion).invert();
  pose.position.sub(frame.position).applyQuaternion(inverse);
  pose.quaternion.premultiply(inverse);
  return pose;
}
