import { Matrix4, type SkinnedMesh, Vector3 } from "three";
import { Z_AXIS } from "../../cards/pose";
import type { Figure } from "../figures";
import { BONES_PER_DIGIT, DIGIT_BONES, type HandModel } from "./model";
import { DIGITS, type HandPose } from "./pose";

/** Stands for the hand's own bone and the forearm, after the numbers of DIGIT_BONES. */
const PALM_BONE = DIGIT_BONES.length;
/** The parts of the skin are the tip of each digit, and then all the rest. */
export const PALM = DIGITS.length;

interface SkinPoint {
  rest: Vector3;
  influences: { bone: number; weight: number }[];
}

/** This much of a resting forearm lies over the rail. */
const OVER_THE_RAIL = 0.06;

const ONE = new Vector3(1, 1, 1);
const moved = new Vector3();
const posed = new Vector3();

/** The surface of a figure's left hand, for fitting grips to it when the figure is loaded. */
export class HandSkin {
  /** How thick the end of the forearm is, from its bone to its underside. */
  wristDepth = 0;
  /** And at its thickest, in any direction. */
  forearmRadius = 0;
  private readonly parts: SkinPoint[][] = Array.from({ length: PALM + 1 }, () => []);
  private readonly matrices = Array.from({ length: PALM_BONE + 1 }, () => new Matrix4());

  /** The figure must still be standing at the origin. */
  constructor(
    figure: Figure,
    private readonly model: HandModel,
  ) {
    figure.root.updateMatrixWorld(true);
    for (const mesh of figure.meshes) this.collect(mesh);
  }

  /** The least that `measure` gives over one part of the posed skin. */
  least(pose: HandPose, part: number, measure: (point: Vector3) => number): number {
    this.pose(pose);
    let least = Number.POSITIVE_INFINITY;
    for (const { rest, influences } of this.parts[part]) {
      posed.set(0, 0, 0);
      for (const { bone, weight } of influences) {
        posed.addScaledVector(moved.copy(rest).applyMatrix4(this.matrices[bone]), weight);
      }
      least = Math.min(least, measure(posed));
    }
    return least;
  }

  private pose(pose: HandPose): void {
    const { model, matrices } = this;
    const turn = model.restFrame.clone().invert().premultiply(pose.quaternion);
    const about = (pivot: Vector3, to: Vector3, out: Matrix4) =>
      out.compose(moved.copy(pivot).applyQuaternion(turn).negate().add(to), turn, ONE);
    about(model.wrist, pose.position, matrices[PALM_BONE]);
    model.rests.forEach((rest, bone) => {
      model.turnOf(bone, pose.angles, turn);
      about(rest, rest, matrices[bone]).premultiply(matrices[bone % BONES_PER_DIGIT ? bone - 1 : PALM_BONE]);
    });
  }

  private measureForearm(point: Vector3): void {
    const { wrist, forearm, restFrame } = this.model;
    const fromWrist = -point.sub(wrist).dot(forearm);
    this.forearmRadius = Math.max(this.forearmRadius, Math.sqrt(point.lengthSq() - fromWrist ** 2));
    if (fromWrist > OVER_THE_RAIL) return;
    const underside = Z_AXIS.clone().applyQuaternion(restFrame).projectOnPlane(forearm).normalize();
    this.wristDepth = Math.max(this.wristDepth, point.dot(underside));
  }

  private collect(mesh: SkinnedMesh): void {
    const names = [...DIGIT_BONES, "hand"].map((name) => `${name}_l`);
    const numbers = mesh.skeleton.bones.map((bone) => names.indexOf(bone.name));
    const { skinIndex, skinWeight } = mesh.geometry.attributes;
    const restOf = (vertex: number) => mesh.localToWorld(mesh.getVertexPosition(vertex, new Vector3()));
    const onForearm = (vertex: number) =>
      /^lowerarm.*_l$/.test(mesh.skeleton.bones[skinIndex.getX(vertex)].name);
    for (let vertex = 0; vertex < skinIndex.count; vertex++) {
      const influences = [0, 1, 2, 3]
        .map((slot) => ({
          bone: numbers[skinIndex.getComponent(vertex, slot)],
          weight: skinWeight.getComponent(vertex, slot),
        }))
        .filter(({ weight }) => weight > 0)
        .sort((a, b) => b.weight - a.weight);
      if (influences[0].bone < 0) {
        if (onForearm(vertex)) this.measureForearm(restOf(vertex));
        continue;
      }
      for (const influence of influences) if (influence.bone < 0) influence.bone = PALM_BONE;
      const tip = influences.find(({ bone }) => bone % BONES_PER_DIGIT === BONES_PER_DIGIT - 1);
      const part = tip ? Math.floor(tip.bone / BONES_PER_DIGIT) : PALM;
      this.parts[part].push({ rest: restOf(vertex), influences });
    }
  }
}
