/** What the viewer's eye sees on a screen, in pixels of a picture 768 high, from its top left. */
import { Box2, Vector2, Vector3 } from "three";
import type { Pose } from "../../../src/stage/cards/pose";
import type { Figure } from "../../../src/stage/people/figures";
import { Head } from "../../../src/stage/room/camera";
import { CARD } from "../../../src/stage/room/layout";

export const HEIGHT = 768;
/** A rank's letter on its card, in shares of the card from its middle. The deck's own test holds it to this. */
const RANK = { x: -0.35, top: 0.474, height: 0.15 };

/** Convex, and clockwise on the screen. */
type Outline = Vector2[];

export class Screen {
  readonly head = new Head();
  readonly width: number;

  constructor(
    readonly pixels: readonly [number, number],
    lean = 0,
  ) {
    this.width = (pixels[0] * HEIGHT) / pixels[1];
    this.head.eases = false;
    this.head.fit(...pixels);
    this.head.move(0, 0, lean);
    this.head.draw(1);
  }

  at(point: Vector3): Vector2 {
    const { x, y } = point.clone().project(this.head.camera);
    return new Vector2(((1 + x) * this.width) / 2, ((1 - y) * HEIGHT) / 2);
  }

  box(points: Vector3[]): Box2 {
    return boxOf(points.map((point) => this.at(point)));
  }

  outline(card: Pose): Outline {
    return cornersOf(card).map((corner) => this.at(corner));
  }

  rank(card: Pose): number {
    const [top, bottom] = [RANK.top, RANK.top - RANK.height].map((y) => this.at(onCard(card, RANK.x, y)));
    return top.distanceTo(bottom);
  }

  /** Three quarters of the way across the suit's sign under the rank. */
  suit(card: Pose): Vector2 {
    return this.at(onCard(card, -0.3, 0.26));
  }

  /** The longest radius of a small ball there, over its shortest. */
  stretch(point: Vector3): number {
    const { camera } = this.head;
    const towards = point.clone().sub(camera.position).normalize();
    return 1 / towards.dot(camera.getWorldDirection(new Vector3()));
  }
}

const onCard = ({ position, quaternion, scale }: Pose, x: number, y: number) =>
  new Vector3(x * CARD.width, y * CARD.height, 0)
    .multiplyScalar(scale)
    .applyQuaternion(quaternion)
    .add(position);

export const cornersOf = (card: Pose): Vector3[] => [
  onCard(card, -0.5, 0.5),
  onCard(card, 0.5, 0.5),
  onCard(card, 0.5, -0.5),
  onCard(card, -0.5, -0.5),
];

export const boxOf = (points: Vector2[]): Box2 => new Box2().setFromPoints(points);

export const heightOf = ({ min, max }: Box2): number => max.y - min.y;

/** How far the points stay beyond one edge of the outline; negative if no edge has them all outside. */
export function clearance(outline: Outline, points: Vector2[]): number {
  const beyond = outline.map((from, corner) => {
    const along = outline[(corner + 1) % outline.length].clone().sub(from).normalize();
    return Math.min(...points.map((point) => point.clone().sub(from).cross(along)));
  });
  return Math.max(...beyond);
}

export const gapBetween = (one: Outline, other: Outline): number =>
  Math.max(clearance(one, other), clearance(other, one));

export const circle = (radius: number, height: number): Vector3[] =>
  Array.from({ length: 72 }, (_, step) =>
    new Vector3().setFromCylindricalCoords(radius, (step * Math.PI) / 36, height),
  );

/** Every third of a posed figure's vertices that mostly follow such a bone, in the meshes that are named. */
export function skinOf(figure: Figure, bones: RegExp, meshes = /./): Vector3[] {
  return figure.meshes
    .filter((mesh) => meshes.test(mesh.name))
    .flatMap((mesh) => {
      const { skinIndex, skinWeight } = mesh.geometry.attributes;
      const named = mesh.skeleton.bones.map((bone) => bones.test(bone.name));
      const points: Vector3[] = [];
      for (let vertex = 0; vertex < skinIndex.count; vertex += 3) {
        let share = 0;
        for (let slot = 0; slot < 4; slot++) {
          if (named[skinIndex.getComponent(vertex, slot)]) share += skinWeight.getComponent(vertex, slot);
        }
        if (share > 0.7) points.push(mesh.localToWorld(mesh.getVertexPosition(vertex, new Vector3())));
      }
      return points;
    });
}
