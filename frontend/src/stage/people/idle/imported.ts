import { MathUtils } from "three";
import { answerTo, server } from "../../../net/http";
import { STEP } from "../../../pacing/step";
import { Random } from "../random";
import { CHANNELS, type IdleMotion } from "./motion";

/** Frames of rotation vectors in milliradians, as `klaverjas motion import` stores them. */
export type Stretch = readonly (readonly number[])[];

const FORMAT = 1;
const FRAMES_A_SECOND = 10;
const CROSSFADE_SECONDS = 1.2;

/** The operator's clips; none if the server has none or cannot say, and the model then plays. */
export async function fetchStretches(): Promise<Stretch[]> {
  const clips = await answerTo(server().GET("/_room/motion"));
  if (typeof clips === "number") return [];
  return clips.filter((clip) => clip.format === FORMAT).flatMap((clip) => clip.stretches);
}

/** Plays imported stretches in a seeded order, each fading into the next. */
export class ImportedMotion implements IdleMotion {
  readonly turns = new Float64Array(CHANNELS);
  private readonly random: Random;
  private leaving: Stretch;
  private playing: Stretch;
  private leavingTime = 0;
  private time: number;
  private sinceChange = CROSSFADE_SECONDS;

  constructor(
    seed: number,
    private readonly stretches: readonly Stretch[],
  ) {
    this.random = new Random(seed);
    this.playing = this.leaving = this.pick();
    // Neighbours who share a single clip must not move in step.
    this.time = this.random.between(0, secondsOf(this.playing) - CROSSFADE_SECONDS);
  }

  step(): void {
    this.time += STEP;
    this.leavingTime += STEP;
    this.sinceChange += STEP;
    if (this.time > secondsOf(this.playing) - CROSSFADE_SECONDS) {
      this.leaving = this.playing;
      this.leavingTime = this.time;
      this.playing = this.pick();
      this.time = this.sinceChange = 0;
    }
    const faded = MathUtils.smootherstep(this.sinceChange, 0, CROSSFADE_SECONDS);
    for (let channel = 0; channel < CHANNELS; channel++) {
      const before = sample(this.leaving, this.leavingTime, channel);
      this.turns[channel] = MathUtils.lerp(before, sample(this.playing, this.time, channel), faded);
    }
  }

  private pick(): Stretch {
    return this.stretches[Math.floor(this.random.uniform() * this.stretches.length)];
  }
}

const secondsOf = (stretch: Stretch): number => (stretch.length - 1) / FRAMES_A_SECOND;

/** A quadratic B-spline through the frames: smooth in speed, and it never overshoots. */
function sample(stretch: Stretch, seconds: number, channel: number): number {
  const last = stretch.length - 1;
  const position = Math.min(seconds * FRAMES_A_SECOND, last);
  const nearest = Math.round(position);
  const off = position - nearest;
  const milliradians =
    (stretch[Math.max(nearest - 1, 0)][channel] * (0.5 - off) ** 2) / 2 +
    stretch[nearest][channel] * (0.75 - off ** 2) +
    (stretch[Math.min(nearest + 1, last)][channel] * (0.5 + off) ** 2) / 2;
  return milliradians / 1000;
}
