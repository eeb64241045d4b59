import {
  type DataArrayTexture,
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  PlaneGeometry,
  type Raycaster,
  Shape,
  ShapeGeometry,
  Sphere,
  Vector3,
} from "three";
import { NEAR } from "../../../pacing/places";
import { CARD, TABLE } from "../../room/layout";
import type { CardBody } from "../body";
import type { Choreography } from "../choreography";
import { Pose } from "../pose";
import { layerOf } from "./atlas";
import { AURA_MARGIN, auraMaterial } from "./glows";
import { cardMaterial } from "./material";

const pose = new Pose();
const scale = new Vector3();
const matrix = new Matrix4();

/** Draws the choreography's cards, all in one call. */
export class Deck {
  readonly root = new Group();
  readonly cards: InstancedMesh;
  private readonly bodies: readonly CardBody[];
  private readonly looks: InstancedBufferAttribute;

  constructor(
    private readonly choreography: Choreography,
    atlas: DataArrayTexture,
  ) {
    this.bodies = [...choreography.bodies, ...choreography.spare.bodies];
    const count = this.bodies.length;
    this.looks = new InstancedBufferAttribute(new Float32Array(4 * count), 4).setUsage(DynamicDrawUsage);
    this.cards = new InstancedMesh(cardGeometry(), cardMaterial(atlas), count);
    this.cards.instanceMatrix.setUsage(DynamicDrawUsage);
    this.cards.castShadow = true;

    const margins = new PlaneGeometry(CARD.width + 2 * AURA_MARGIN, CARD.height + 2 * AURA_MARGIN);
    const auras = new InstancedMesh(margins, auraMaterial(), count);
    auras.instanceMatrix = this.cards.instanceMatrix;
    for (const mesh of [this.cards, auras]) {
      mesh.geometry.setAttribute("look", this.looks);
      mesh.boundingSphere = new Sphere(new Vector3(0, TABLE.top, 0), 2 * TABLE.radius);
      this.root.add(mesh);
    }
  }

  draw(alpha: number): void {
    const { bodies } = this;
    const { tableau } = this.choreography;
    for (let index = 0; index < bodies.length; index++) {
      const body = bodies[index];
      pose.between(body.previous, body.pose, alpha);
      this.cards.setMatrixAt(
        index,
        matrix.compose(pose.position, pose.quaternion, scale.setScalar(pose.scale)),
      );
      const isTrump = body.face !== null && body.face[1] === tableau.trump;
      this.looks.setXYZW(index, layerOf(body.face), +isTrump, body.emphasis, +(body.zone === "fan"));
    }
    this.cards.instanceMatrix.needsUpdate = true;
    this.looks.needsUpdate = true;
  }

  /** The viewer's own card that the ray meets first. */
  ownCardAt(ray: Raycaster): string | null {
    const met = ray.intersectObject(this.cards).map((hit) => this.bodies[hit.instanceId ?? 0]);
    return met.find((body) => body.zone === "fan" && body.place === NEAR)?.face ?? null;
  }
}

function cardGeometry(): ShapeGeometry {
  const radius = CARD.cornerRadius;
  const [x, y] = [CARD.width / 2 - radius, CARD.height / 2 - radius];
  const outline = new Shape()
    .absarc(x, y, radius, 0, 0.5 * Math.PI)
    .absarc(-x, y, radius, 0.5 * Math.PI, Math.PI)
    .absarc(-x, -y, radius, Math.PI, 1.5 * Math.PI)
    .absarc(x, -y, radius, 1.5 * Math.PI, 2 * Math.PI);
  return new ShapeGeometry(outline, 3);
}
