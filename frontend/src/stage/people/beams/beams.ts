import {
  type BufferGeometry,
  CustomBlending,
  DynamicDrawUsage,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  MathUtils,
  Mesh,
  OneFactor,
  OneMinusSrcAlphaFactor,
  PlaneGeometry,
  ShaderMaterial,
  ZeroFactor,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Zone } from "../../../deck/arrange";
import { STEP } from "../../../pacing/step";
import type { CardBody } from "../../cards/body";
import type { Choreography } from "../../cards/choreography";
import { DECK } from "../../cards/shuffle";
import type { Sitter } from "../sitter";
import { GLOWS, RAY } from "./shaders";

/** Where each of a beam's numbers lies in its row. */
const [SOURCE, CARD, TINT, STRENGTH, PULSE, ROW] = [0, 3, 6, 9, 10, 11];
const PULSE_SECONDS = 0.55;
/** Beams that travel side by side are each fainter: a trick's four, a fan's eight, the whole deck's. */
const STRENGTHS: Partial<Record<Zone, number>> = { won: 0.55, fan: 0.1, dealing: 0.035 };

/** The light that carries cards, in two draw calls. Every card has a beam, mostly unlit. */
export class Beams {
  readonly root = new Group();
  private readonly rows = new Float32Array(DECK.cards * ROW);
  private readonly previousRows = new Float32Array(DECK.cards * ROW);
  private readonly shown = new InstancedInterleavedBuffer(new Float32Array(DECK.cards * ROW), ROW);
  private readonly uniforms = { seconds: { value: 0 } };
  private seconds = 0;
  private previousSeconds = 0;

  constructor() {
    this.shown.setUsage(DynamicDrawUsage);
    const quads = mergeGeometries([0, 1, 2].map((kind) => new PlaneGeometry().translate(0, 0, kind)));
    this.root.add(this.mesh(new PlaneGeometry(1, 1, 1, 16), RAY), this.mesh(quads, GLOWS));
  }

  step(choreography: Choreography, sitters: readonly (Sitter | null)[], snap: boolean, still: boolean): void {
    if (snap) this.rows.fill(0);
    this.previousRows.set(this.rows);
    this.previousSeconds = this.seconds;
    if (!still) this.seconds += STEP;
    for (let number = 0; number < DECK.cards; number++) {
      const body = choreography.bodies[number];
      const sitter = body.beamer === null ? null : sitters[body.beamer];
      if (sitter) this.carry(number * ROW, body, sitter);
      else this.release(number * ROW, body, choreography.tableau.won[body.place]);
    }
  }

  draw(alpha: number): void {
    const shown = this.shown.array;
    for (let at = 0; at < shown.length; at++) {
      shown[at] = MathUtils.lerp(this.previousRows[at], this.rows[at], alpha);
    }
    this.shown.needsUpdate = true;
    this.uniforms.seconds.value = MathUtils.lerp(this.previousSeconds, this.seconds, alpha);
  }

  private carry(row: number, body: CardBody, sitter: Sitter): void {
    const { rows } = this;
    const wasDark = rows[row + STRENGTH] === 0;
    const lit =
      MathUtils.smoothstep(body.progress, 0, 0.2) * (1 - 0.8 * MathUtils.smoothstep(body.progress, 0.85, 1));
    sitter.emitter.toArray(rows, row + SOURCE);
    body.pose.position.toArray(rows, row + CARD);
    sitter.actor.figure.colour.toArray(rows, row + TINT);
    rows[row + STRENGTH] = lit * (STRENGTHS[body.zone] ?? 1);
    rows[row + PULSE] = 0;
    if (!wasDark) return;
    // A beam lights up where it is; it does not sweep in from where it last shone.
    for (let at = row; at < row + STRENGTH; at++) this.previousRows[at] = rows[at];
    this.previousRows[row + PULSE] = 0;
  }

  private release(row: number, body: CardBody, cardsWon: number): void {
    const { rows } = this;
    const landed = rows[row + STRENGTH] > 0 && !body.flying;
    const pulses = body.zone === "won" ? body.index === cardsWon - 1 : !(body.zone in STRENGTHS);
    if ((landed && pulses) || rows[row + PULSE] > 0) {
      rows[row + PULSE] = Math.min(1, rows[row + PULSE] + STEP / PULSE_SECONDS);
    }
    rows[row + STRENGTH] = 0;
  }

  private mesh(shape: BufferGeometry, shaders: typeof RAY): Mesh {
    const geometry = new InstancedBufferGeometry();
    geometry.instanceCount = DECK.cards;
    geometry.setIndex(shape.index).setAttribute("position", shape.attributes.position);
    geometry.setAttribute("source", new InterleavedBufferAttribute(this.shown, 3, SOURCE));
    geometry.setAttribute("card", new InterleavedBufferAttribute(this.shown, 3, CARD));
    geometry.setAttribute("tint", new InterleavedBufferAttribute(this.shown, 3, TINT));
    geometry.setAttribute("state", new InterleavedBufferAttribute(this.shown, 2, STRENGTH));
    const material = new ShaderMaterial({
      ...shaders,
      uniforms: this.uniforms,
      transparent: true,
      depthWrite: false,
      blending: CustomBlending,
      blendSrc: OneFactor,
      blendDst: OneMinusSrcAlphaFactor,
      blendSrcAlpha: ZeroFactor,
      blendDstAlpha: OneFactor,
    });
    const mesh = new Mesh(geometry, material);
    mesh.frustumCulled = false;
    return mesh;
  }
}
