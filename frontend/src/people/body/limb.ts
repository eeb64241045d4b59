import { MathUtils, Quaternion, Vector3 } from "three";
import { frameFrom, type Joint } from "./rig";

/** A limb is never quite straight: near that, the elbow would whip round. */
const LONGEST_REACH = 0.985;
/** The elbow begins to give way this far above its floor. */
const CUSHION = 0.02;

const axis = new Vector3();
const centre = new Vector3();
const upward = new Vector3();
const sideways = new Vector3();
const bend = new Vector3();
const hinge = new Vector3();
const segment = new Vector3();
const orientation = new Quaternion();

/** An arm or a leg: two bones and a hinge, posed so that their end reaches a point. */
export class Limb {
  readonly lowerLength: number;
  private readonly upperLength: number;
  private readonly fromUpperRest: Quaternion;
  private readonly fromLowerRest: Quaternion;

  /** `restHinge` is the axis about which the lower bone folds, in the standing figure. */
  constructor(
    readonly upper: Joint,
    readonly lower: Joint,
    readonly end: Joint,
    restHinge: Vector3,
  ) {
    this.upperLength = lower.bone.position.length();
    this.lowerLength = end.bone.position.length();
    this.fromUpperRest = frameFrom(lower.bone.position, restHinge, new Quaternion()).invert();
    this.fromLowerRest = frameFrom(end.bone.position, restHinge, new Quaternion()).invert();
  }

  /** The hinge comes as near to `wish` as it can without sinking below `floor`. */
  reach(target: Vector3, wish: Vector3, floor = Number.NEGATIVE_INFINITY): void {
    const { upperLength, lowerLength } = this;
    const root = this.upper.update().position;
    const distance = Math.min(target.distanceTo(root), (upperLength + lowerLength) * LONGEST_REACH);
    axis.subVectors(target, root).normalize();

    // The hinge lies on a circle about the axis.
    const along = (distance ** 2 + upperLength ** 2 - lowerLength ** 2) / (2 * distance);
    const radius = Math.sqrt(upperLength ** 2 - along ** 2);
    centre.copy(root).addScaledVector(axis, along);
    upward.set(0, 1, 0).addScaledVector(axis, -axis.y).normalize();
    sideways.crossVectors(axis, upward);
    bend.subVectors(wish, centre).projectOnPlane(axis).normalize();
    const height = softMax(centre.y + radius * bend.y, floor);
    const raised = MathUtils.clamp((height - centre.y) / (radius * upward.y), -1, 1);
    const outward = Math.sign(bend.dot(sideways)) * Math.sqrt(1 - raised ** 2);
    bend.copy(upward).multiplyScalar(raised).addScaledVector(sideways, outward);

    hinge.crossVectors(bend, axis);
    segment.copy(axis).multiplyScalar(along).addScaledVector(bend, radius);
    this.upper.orient(frameFrom(segment, hinge, orientation).multiply(this.fromUpperRest));
    segment.negate().addScaledVector(axis, distance);
    this.lower.orient(frameFrom(segment, hinge, orientation).multiply(this.fromLowerRest));
  }
}

function softMax(value: number, floor: number): number {
  const closeness = Math.max(0, CUSHION - Math.abs(value - floor));
  return Math.max(value, floor) + closeness ** 2 / (4 * CUSHION);
}
