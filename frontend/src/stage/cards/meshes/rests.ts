import {
  Color,
  Group,
  InstancedMesh,
  MathUtils,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  PlaneGeometry,
} from "three";
import { STEP } from "../../../pacing/step";
import { TABLE } from "../../room/layout";
import type { CardBody } from "../body";
import type { Choreography } from "../choreography";
import { RESTS, SHOWN_RESTS } from "../spots";
import { haloMaterial } from "./glows";
import { restGeometry } from "./rest-geometry";

const PALE = new Color(0.2, 0.22, 0.15);
const GOLDEN = new Color(0.72, 0.4, 0.08);
/** A rest rises only when its card is nearly there, and so stays out of the way of cards in flight. */
const RISES_FROM_PROGRESS = 0.74;
const SINK_RATE = 16;
const GLOW_RATE = 7;

const matrix = new Matrix4();
const tint = new Color();

function restOf({ zone, place }: CardBody): number | null {
  if (zone === "turned" || zone === "bottom") return SHOWN_RESTS[zone];
  return zone === "laid" ? place : null;
}

/** The brass easels and the pools of light around them. */
export class Rests {
  readonly root = new Group();
  readonly easels: readonly Mesh[];
  private readonly halos = new InstancedMesh(
    new PlaneGeometry().rotateX(-Math.PI / 2),
    haloMaterial(),
    RESTS.length,
  );
  private readonly risen = RESTS.map(() => 0);
  private readonly risenBefore = RESTS.map(() => 0);
  private readonly golden = RESTS.map(() => 0);
  private cuts = -1;

  constructor(private readonly choreography: Choreography) {
    const brass = new MeshStandardMaterial({
      color: 0xe8b85a,
      metalness: 0.85,
      roughness: 0.34,
      emissive: 0x2a1802,
    });
    this.easels = RESTS.map(({ x, z, slope, scale }, rest) => {
      matrix.makeScale(0.2 * scale, 1, 0.22 * scale).setPosition(x, TABLE.top + 0.0004, z - 0.015 * scale);
      this.halos.setMatrixAt(rest, matrix);
      this.halos.setColorAt(rest, tint);
      const easel = new Mesh(restGeometry(slope), brass);
      easel.position.set(x, TABLE.top, z);
      easel.castShadow = true;
      return easel;
    });
    this.halos.name = "halos";
    this.root.add(this.halos, ...this.easels);
  }

  step(): void {
    const { bodies, spare, tableau, cuts, pace } = this.choreography;
    const seconds = cuts === this.cuts ? STEP * pace : Infinity;
    this.cuts = cuts;
    for (let rest = 0; rest < RESTS.length; rest++) {
      let arrived = 0;
      for (let index = 0; index < bodies.length; index++) {
        const body = bodies[index];
        if (restOf(body) === rest) arrived = body.progress;
      }
      if (restOf(spare.top) === rest) arrived = spare.top.progress;
      const sunk = MathUtils.damp(this.risen[rest], 0, SINK_RATE, seconds);
      const risen = Math.max(sunk, MathUtils.smoothstep(arrived, RISES_FROM_PROGRESS, 1));
      this.risenBefore[rest] = seconds === Infinity ? risen : this.risen[rest];
      this.risen[rest] = risen;
      this.golden[rest] = MathUtils.damp(this.golden[rest], +(tableau.winning === rest), GLOW_RATE, seconds);
    }
  }

  draw(alpha: number): void {
    for (let rest = 0; rest < RESTS.length; rest++) {
      const risen = MathUtils.lerp(this.risenBefore[rest], this.risen[rest], alpha);
      this.easels[rest].visible = risen > 0.02;
      this.easels[rest].scale.setScalar(RESTS[rest].scale * Math.max(risen, 0.02));
      this.halos.setColorAt(rest, tint.lerpColors(PALE, GOLDEN, this.golden[rest]).multiplyScalar(risen));
    }
    if (this.halos.instanceColor) this.halos.instanceColor.needsUpdate = true;
  }
}
