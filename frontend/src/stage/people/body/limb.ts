import { MathUtils, Quaternion, Vector3 } from "three";
import { frameFrom, type Joint } from "./rig";

/** A limb is never quite straight: near that, the elbow would whip round. */
const LONGEST_REACH = 0.985;

const bend = new Vector3();
const hinge = new Vector3();
const segment = new Vector3();
const orientation = new Quaternion();

/**
 * An arm or a leg. Once its end is aimed at a point, its elbow or knee can still go round a circle.
 * The swivel says where: 0 is as low as it goes, and a quarter turn is to the figure's right.
 */
export class Limb {
  readonly lowerLength: number;
  private readonly upperLength: number;
  private readonly fromUpperRest: Quaternion;
  private readonly fromLowerRest: Quaternion;
  private readonly axis = new Vector3();
  private readonly centre = new Vector3();
  private readonly down = new Vector3();
  private readonly right = new Vector3();
  private radius = 0;
  private distance = 0;

  /** `restHinge` is the axis about which the lower bone folds, in the standing figure. */
  constructor(
    private readonly upper: Joint,
    private readonly lower: Joint,
    readonly end: Joint,
    restHinge: Vector3,
  ) {
    this.upperLength = lower.bone.position.length();
    this.lowerLength = end.bone.position.length();
    this.fromUpperRest = frameFrom(lower.bone.position, restHinge, new Quaternion()).invert();
    this.fromLowerRest = frameFrom(end.bone.position, restHinge, new Quaternion()).invert();
  }

  aimAt(target: Vector3): this {
    const { upperLength, lowerLength, axis } = this;
    const root = this.upper.update().position;
    this.distance = Math.min(target.distanceTo(root), (upperLength + lowerLength) * LONGEST_REACH);
    const along = (this.distance ** 2 + upperLength ** 2 - lowerLength ** 2) / (2 * this.distance);
    this.radius = Math.sqrt(upperLength ** 2 - along ** 2);
    axis.subVectors(target, root).normalize();
    this.centre.copy(root).addScaledVector(axis, along);
    this.down.set(0, -1, 0).addScaledVector(axis, axis.y).normalize();
    this.right.crossVectors(this.down, axis);
    return this;
  }

  swivelNearest(point: Vector3): number {
    bend.subVectors(point, this.centre);
    return Math.atan2(bend.dot(this.right), bend.dot(this.down));
  }

  /** How far it must swivel, to either side, to come up to `height`. */
  swivelUpTo(height: number): number {
    return Math.acos(MathUtils.clamp((height - this.centre.y) / (this.radius * this.down.y), -1, 1));
  }

  fold(swivel: number): void {
    bend.copy(this.down).multiplyScalar(Math.cos(swivel)).addScaledVector(this.right, Math.sin(swivel));
    hinge.crossVectors(bend, this.axis);
    segment.subVectors(this.centre, this.upper.position).addScaledVector(bend, this.radius);
    this.upper.orient(frameFrom(segment, hinge, orientation).multiply(this.fromUpperRest));
    segment.negate().addScaledVector(this.axis, this.distance);
    this.lower.orient(frameFrom(segment, hinge, orientation).multiply(this.fromLowerRest));
  }
}
