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
import { STEP } from "../pacing/step";
import { PLACES, TABLE } from "../room/layout";
import type { Choreography } from "./choreography";
import { haloMaterial } from "./glows";
import { restGeometry } from "./rest-geometry";
import { RESTS } from "./spots";

const PALE = new Color(0.2, 0.22, 0.15);
const GOLDEN = new Color(0.72, 0.4, 0.08);
/** A rest rises only when its card is nearly there, and so stays out of the way of cards in flight. */
const RISES_FROM_PROGRESS = 0.74;
const SINK_RATE = 16;
const GLOW_RATE = 7;

const matrix = new Matrix4();
const tint = new Color();

/** The brass easels and the pools of light around them. */
export class Rests {
  readonly root = new Group();
  readonly easels: readonly Mesh[];
  private readonly halos = new InstancedMesh(new PlaneGeometry().rotateX(-Math.PI / 2), haloMaterial(), 4);
  private readonly risen = [0, 0, 0, 0];
  private readonly risenBefore = [0, 0, 0, 0];
  private readonly golden = [0, 0, 0, 0];
  private cuts = -1;

  constructor(private readonly choreography: Choreography) {
    const brass = new MeshStandardMaterial({
      color: 0xe8b85a,
      metalness: 0.85,
      roughness: 0.34,
      emissive: 0x2a1802,
    });
    this.easels = RESTS.map(({ x, z, slope, scale }, place) => {
      matrix.makeScale(0.2 * scale, 1, 0.22 * scale).setPosition(x, TABLE.top + 0.0004, z - 0.015 * scale);
      this.halos.setMatrixAt(place, matrix);
      this.halos.setColorAt(place, tint);
      const easel = new Mesh(restGeometry(slope), brass);
      easel.position.set(x, TABLE.top, z);
      easel.castShadow = true;
      return easel;
    });
    this.halos.name = "halos";
    this.root.add(this.halos, ...this.easels);
  }

  step(): void {
    const { bodies, tableau, cuts, pace } = this.choreography;
    const seconds = cuts === this.cuts ? STEP * pace : Infinity;
    this.cuts = cuts;
    for (let place = 0; place < PLACES.length; place++) {
      let arrived = 0;
      for (let index = 0; index < bodies.length; index++) {
        const body = bodies[index];
        if (body.zone === "laid" && body.place === place) arrived = body.progress;
      }
      const sunk = MathUtils.damp(this.risen[place], 0, SINK_RATE, seconds);
      const risen = Math.max(sunk, MathUtils.smoothstep(arrived, RISES_FROM_PROGRESS, 1));
      this.risenBefore[place] = seconds === Infinity ? risen : this.risen[place];
      this.risen[place] = risen;
      this.golden[place] = MathUtils.damp(
        this.golden[place],
        +(tableau.winning === place),
        GLOW_RATE,
        seconds,
      );
    }
  }

  draw(alpha: number): void {
    for (let place = 0; place < PLACES.length; place++) {
      const risen = MathUtils.lerp(this.risenBefore[place], this.risen[place], alpha);
      this.easels[place].visible = risen > 0.02;
      this.easels[place].scale.setScalar(RESTS[place].scale * Math.max(risen, 0.02));
      this.halos.setColorAt(place, tint.lerpColors(PALE, GOLDEN, this.golden[place]).multiplyScalar(risen));
    }
    if (this.halos.instanceColor) this.halos.instanceColor.needsUpdate = true;
  }
}
