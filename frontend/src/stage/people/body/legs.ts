import { Quaternion, Vector3 } from "three";
import { X_AXIS, Y_AXIS } from "../../cards/pose";
import { SEAT } from "../../room/layout";
import type { Manner } from "../manners";
import { Limb } from "./limb";
import { FACING_TABLE, type Rig } from "./rig";

const HIP_HEIGHT = SEAT.height + 0.085;
/** How far each foot stands ahead of the hips, as a share of the thigh: no one sits symmetrically. */
const FEET_AHEAD = { l: 1.05, r: 0.88 };

/** Puts the hips on the chair and the feet on the floor. */
export function sitDown(rig: Rig, { stance, drawnUp }: Manner): void {
  const pelvis = rig.joint("pelvis");
  const hip = rig.joint("thigh_l").bone.position;
  pelvis.bone.position.set(0, HIP_HEIGHT - hip.y, drawnUp - hip.z);
  pelvis.update();
  for (const side of ["l", "r"] as const) {
    const outward = side === "l" ? -1 : 1;
    const [thigh, calf, foot] = ["thigh", "calf", "foot"].map((name) => rig.joint(`${name}_${side}`));
    const ahead = FEET_AHEAD[side] * calf.bone.position.length();
    const ankle = new Vector3(outward * stance, foot.rest.y, SEAT.hipsFromCentre - drawnUp - ahead);
    new Limb(thigh, calf, foot, X_AXIS).aimAt(ankle).fold(Math.PI);
    foot.orient(new Quaternion().setFromAxisAngle(Y_AXIS, -outward * stance).multiply(FACING_TABLE));
  }
}
