/** One hand and forearm of a figure, skinned as the GPU would, and what it runs into. */
import { Box3, Matrix4, type SkinnedMesh, Vector3 } from "three";
import type { Pose } from "../../../src/stage/cards/pose";
import type { Figure } from "../../../src/stage/people/figures";
import { CARD, TABLE } from "../../../src/stage/room/layout";

const HAND_BONE = /^(lowerarm|hand|thumb|index|middle|ring|pinky)/;
const { top, railTop, railInnerRadius, radius: outerRadius } = TABLE;
const UNDERSIDE = top - 0.06;

export class PosedHand {
  /** In the room, three numbers a vertex. */
  readonly points: Float64Array;
  /** The name of the bone that weighs most on each vertex. */
  readonly owners: string[] = [];
  private readonly joints: { mesh: SkinnedMesh; bone: number }[] = [];
  private readonly matrices: Float64Array;
  /** Six numbers an influence: vertex, joint, the vertex in the mesh times the weight, and the weight. */
  private readonly influences: Float64Array;
  private readonly edges: Uint32Array;
  private readonly heights: Float64Array;
  private readonly bounds = new Box3();

  constructor(figure: Figure, side: "l" | "r") {
    const influences: number[] = [];
    const edges = new Set<number>();
    for (const mesh of figure.meshes) {
      const numbers = this.collect(mesh, side, influences);
      const corners = mesh.geometry.index?.array ?? [];
      for (let corner = 0; corner < corners.length; corner++) {
        const next = corner % 3 === 2 ? corner - 2 : corner + 1;
        const [a, b] = [numbers.get(corners[corner]), numbers.get(corners[next])];
        if (a !== undefined && b !== undefined) edges.add(Math.min(a, b) * 2 ** 16 + Math.max(a, b));
      }
    }
    this.influences = Float64Array.from(influences);
    this.edges = Uint32Array.from(edges);
    this.points = new Float64Array(3 * this.owners.length);
    this.heights = new Float64Array(this.owners.length);
    this.matrices = new Float64Array(16 * this.joints.length);
  }

  /** Skins it to the bones' present world matrices. */
  update(): this {
    const { influences, matrices, points } = this;
    const matrix = new Matrix4();
    this.joints.forEach(({ mesh, bone }, joint) => {
      matrix.multiplyMatrices(mesh.skeleton.bones[bone].matrixWorld, mesh.skeleton.boneInverses[bone]);
      matrix.multiply(mesh.bindMatrix).toArray(matrices, 16 * joint);
    });
    points.fill(0);
    for (let at = 0; at < influences.length; at += 6) {
      const point = (3 * influences[at]) | 0;
      const first = (16 * influences[at + 1]) | 0;
      for (let axis = 0; axis < 3; axis++) {
        points[point + axis] +=
          matrices[first + axis] * influences[at + 2] +
          matrices[first + axis + 4] * influences[at + 3] +
          matrices[first + axis + 8] * influences[at + 4] +
          matrices[first + axis + 12] * influences[at + 5];
      }
    }
    this.bounds.setFromArray(points);
    return this;
  }

  /** The bone of a vertex that is inside the table or its rail, both taken as sharp-edged. */
  inTable(): string | null {
    const { points } = this;
    for (let at = 0; at < points.length; at += 3) {
      const height = points[at + 1];
      if (height >= railTop || height < UNDERSIDE) continue;
      const radius = Math.sqrt(points[at] ** 2 + points[at + 2] ** 2);
      const inside = radius < outerRadius && (height < top || radius > railInnerRadius);
      if (inside) return this.owners[at / 3];
    }
    return null;
  }

  /** The bone of an edge of the mesh that passes through the card. */
  throughCard(card: Pose): string | null {
    const { points, heights, edges } = this;
    const [halfWidth, halfHeight] = [(CARD.width * card.scale) / 2, (CARD.height * card.scale) / 2];
    if (this.bounds.distanceToPoint(card.position) > Math.hypot(halfWidth, halfHeight)) return null;
    const toCard = new Matrix4().compose(card.position, card.quaternion, new Vector3(1, 1, 1)).invert();
    const [, , x, , , , y, , , , z, , , , offset] = toCard.elements;
    let inFront = 0;
    for (let vertex = 0; vertex < heights.length; vertex++) {
      heights[vertex] =
        x * points[3 * vertex] + y * points[3 * vertex + 1] + z * points[3 * vertex + 2] + offset;
      if (heights[vertex] > 0) inFront++;
    }
    if (inFront === 0 || inFront === heights.length) return null;
    const [from, to] = [new Vector3(), new Vector3()];
    for (let edge = 0; edge < edges.length; edge++) {
      const a = edges[edge] >>> 16;
      const b = edges[edge] & 0xffff;
      if (heights[a] * heights[b] > 0) continue;
      from.fromArray(points, 3 * a).lerp(to.fromArray(points, 3 * b), heights[a] / (heights[a] - heights[b]));
      from.applyMatrix4(toCard);
      if (Math.abs(from.x) < halfWidth && Math.abs(from.y) < halfHeight) return this.owners[a];
    }
    return null;
  }

  /** Adds the mesh's vertices on this hand, and gives each one's new number. */
  private collect(mesh: SkinnedMesh, side: string, influences: number[]): Map<number, number> {
    const { position, skinIndex, skinWeight } = mesh.geometry.attributes;
    const numbers = new Map<number, number>();
    for (let vertex = 0; vertex < position.count; vertex++) {
      const pulls = [0, 1, 2, 3]
        .map((slot) => ({
          bone: skinIndex.getComponent(vertex, slot),
          weight: skinWeight.getComponent(vertex, slot),
        }))
        .filter(({ weight }) => weight > 0)
        .sort((a, b) => b.weight - a.weight);
      const owner = mesh.skeleton.bones[pulls[0].bone].name;
      if (!HAND_BONE.test(owner) || !owner.endsWith(`_${side}`)) continue;
      for (const { bone, weight } of pulls) {
        let joint = this.joints.findIndex((each) => each.mesh === mesh && each.bone === bone);
        if (joint < 0) joint = this.joints.push({ mesh, bone }) - 1;
        const weighted = new Vector3().fromBufferAttribute(position, vertex).multiplyScalar(weight);
        influences.push(this.owners.length, joint, weighted.x, weighted.y, weighted.z, weight);
      }
      numbers.set(vertex, this.owners.push(owner) - 1);
    }
    return numbers;
  }
}
