import { type Bone, Matrix4, Quaternion, Vector3 } from "three";
import { Y_AXIS } from "../../cards/pose";
import { SEAT } from "../../room/layout";
import type { Figure } from "../figures";

/** Figures are modelled facing +Z; at the near place they face the other way. */
export const FACING_TABLE = new Quaternion().setFromAxisAngle(Y_AXIS, Math.PI);

/**
 * A bone's pose at the last two steps. Positions and orientations are in seat space: the room as it
 * would be if this figure sat at the near place.
 */
export class Joint {
  readonly turn = new Quaternion();
  readonly previousTurn = new Quaternion();
  readonly position = new Vector3(0, 0, SEAT.hipsFromCentre);
  readonly orientation = FACING_TABLE.clone();
  /** Where it is in the standing figure, whose bones are all unrotated. */
  readonly rest: Vector3;

  constructor(
    readonly bone: Bone,
    readonly parent: Joint | null,
  ) {
    this.rest = bone.position.clone();
    if (parent) this.rest.add(parent.rest);
  }

  /** Works out position and orientation from the parent's, which must be up to date. */
  update(): this {
    if (!this.parent) return this;
    this.position.copy(this.bone.position).applyQuaternion(this.parent.orientation).add(this.parent.position);
    this.orientation.multiplyQuaternions(this.parent.orientation, this.turn);
    return this;
  }

  orient(orientation: Quaternion): this {
    if (this.parent) this.turn.copy(this.parent.orientation).invert().multiply(orientation).normalize();
    return this.update();
  }
}

export class Rig {
  /** Parents come before their children. The eyes are left out: the figure turns those itself. */
  readonly joints: Joint[] = [];

  constructor(figure: Figure) {
    const add = (bone: Bone, parent: Joint | null) => {
      const joint = new Joint(bone, parent);
      this.joints.push(joint);
      for (const child of bone.children) {
        if (child.name in figure.bones && !child.name.startsWith("eye")) add(child as Bone, joint);
      }
    };
    add(figure.bones.Root, null);
  }

  joint(name: string): Joint {
    const joint = this.joints.find((each) => each.bone.name === name);
    if (!joint) throw new Error(`The figure has no bone named ${name}`);
    return joint;
  }

  remember(): void {
    for (let index = 0; index < this.joints.length; index++) {
      this.joints[index].previousTurn.copy(this.joints[index].turn);
    }
  }

  draw(alpha: number): void {
    for (let index = 1; index < this.joints.length; index++) {
      const { bone, previousTurn, turn } = this.joints[index];
      bone.quaternion.slerpQuaternions(previousTurn, turn, alpha);
    }
  }
}

const basis = new Matrix4();
const [x, y, z] = [new Vector3(), new Vector3(), new Vector3()];

/** The rotation that takes Y to `along`, and Z as near to `facing` as it can. */
export function frameFrom(along: Vector3, facing: Vector3, out: Quaternion): Quaternion {
  y.copy(along).normalize();
  x.crossVectors(y, facing).normalize();
  return out.setFromRotationMatrix(basis.makeBasis(x, y, z.crossVectors(x, y)));
}

/** The same turn, seen in a mirror that swaps left and right. */
export const mirror = (turn: Quaternion): Quaternion => turn.set(turn.x, -turn.y, -turn.z, turn.w);
