import model from "@assets/motion/seated.json";
import { MathUtils } from "three";
import { STEP } from "../../../pacing/step";
import { Random } from "../random";
import { CHANNELS, type IdleMotion } from "./motion";

/** Factors on what was measured. */
export interface Temperament {
  posture: number;
  sway: number;
  hold: number;
}

export const AS_CAPTURED: Temperament = { posture: 1, sway: 1, hold: 1 };

/** The captured actors were asked to fidget; card players keep their composure. */
export const COMPOSED: Temperament = { posture: 0.2, sway: 0.3, hold: 4 };

/** Draws beyond this many standard deviations are cut off: the captures say nothing about them. */
const WIDEST_DRAW = 2;
const CANDIDATE_POSTURES = 8;
const TRUNK_CHANNELS = 6;

/**
 * Plays the statistical model of sitting: postures drawn from the measured distribution, held and left
 * for measured times, under filtered noise with the measured spectrum. It never repeats.
 */
export class ModelledMotion implements IdleMotion {
  readonly turns = new Float64Array(CHANNELS);
  private readonly random: Random;
  private readonly from = new Float64Array(CHANNELS);
  private readonly to = new Float64Array(CHANNELS);
  private readonly candidate = new Float64Array(CHANNELS);
  private readonly sway = new Float64Array(model.swayModes.length * model.swayBands.length);
  private readonly swaySpeed = new Float64Array(this.sway.length);
  private elapsed = 0;
  private shiftSeconds = 1;
  private holdSeconds = 0;

  constructor(
    seed: number,
    private readonly temperament: Temperament,
  ) {
    this.random = new Random(seed);
    this.drawPosture();
  }

  step(): void {
    this.elapsed += STEP;
    if (this.elapsed > this.shiftSeconds + this.holdSeconds) this.drawPosture();
    const shifted = MathUtils.smoothstep(this.elapsed, 0, this.shiftSeconds);
    for (let channel = 0; channel < CHANNELS; channel++) {
      this.turns[channel] =
        MathUtils.lerp(this.from[channel], this.to[channel], shifted) * this.temperament.posture;
    }
    for (let mode = 0; mode < model.swayModes.length; mode++) {
      add(this.turns, model.swayModes[mode].direction, this.stepSway(mode) * this.temperament.sway);
    }
  }

  /** Each band is a critically damped spring, shaken so that its variance is one. */
  private stepSway(mode: number): number {
    let sum = 0;
    for (let band = 0; band < model.swayBands.length; band++) {
      const at = mode * model.swayBands.length + band;
      const corner = model.swayBands[band];
      const pull = -corner * (corner * this.sway[at] + 2 * this.swaySpeed[at]);
      this.swaySpeed[at] += pull * STEP + 2 * Math.sqrt(corner ** 3 * STEP) * this.random.normal();
      this.sway[at] += this.swaySpeed[at] * STEP;
      sum += this.sway[at] * model.swayModes[mode].spreads[band];
    }
    return sum;
  }

  /** Of a few drawn postures, takes the one that the trunk reaches at about the measured speed. */
  private drawPosture(): void {
    this.from.set(this.to);
    this.elapsed = 0;
    this.shiftSeconds = this.drawSeconds(model.shiftSeconds);
    this.holdSeconds = this.drawSeconds(model.holdSeconds) * this.temperament.hold;
    let leastMiss = Infinity;
    for (let attempt = 0; attempt < CANDIDATE_POSTURES; attempt++) {
      this.candidate.fill(0);
      for (let mode = 0; mode < model.postureModes.length; mode++) {
        add(this.candidate, model.postureModes[mode], this.draw());
      }
      const miss = Math.abs(trunkDistance(this.from, this.candidate) - model.shiftSpeed * this.shiftSeconds);
      if (miss < leastMiss) this.to.set(this.candidate);
      leastMiss = Math.min(miss, leastMiss);
    }
  }

  private drawSeconds(times: { median: number; logSpread: number }): number {
    return times.median * Math.exp(times.logSpread * this.draw());
  }

  private draw(): number {
    return MathUtils.clamp(this.random.normal(), -WIDEST_DRAW, WIDEST_DRAW);
  }
}

function trunkDistance(one: Float64Array, other: Float64Array): number {
  let squares = 0;
  for (let channel = 0; channel < TRUNK_CHANNELS; channel++) squares += (one[channel] - other[channel]) ** 2;
  return Math.sqrt(squares);
}

function add(turns: Float64Array, direction: readonly number[], amount: number): void {
  for (let channel = 0; channel < CHANNELS; channel++) turns[channel] += direction[channel] * amount;
}
