import { MathUtils } from "three";
import { STEP } from "../../pacing/step";

/** Follows a goal like a critically damped spring: it starts gently and never overshoots. */
export class Spring {
  value = 0;
  private speed = 0;

  /** `rate` is in radians a second; the goal is all but reached after 5 / rate seconds. */
  constructor(private readonly rate: number) {}

  follow(goal: number, snap: boolean): number {
    const decay = snap ? 0 : Math.exp(-this.rate * STEP);
    const miss = this.value - goal;
    const drift = (this.speed + this.rate * miss) * STEP;
    this.value = goal + (miss + drift) * decay;
    this.speed = (this.speed - this.rate * drift) * decay;
    return this.value;
  }
}

/** Eases between 0 and 1 in a known time, for moves that have to be over when a card arrives. */
export class Ramp {
  value = 0;
  private progress = 0;

  constructor(
    private readonly riseSeconds: number,
    private readonly fallSeconds: number,
  ) {}

  follow(on: boolean, seconds: number): number {
    const change = on ? seconds / this.riseSeconds : -seconds / this.fallSeconds;
    this.progress = MathUtils.clamp(this.progress + change, 0, 1);
    this.value = MathUtils.smoothstep(this.progress, 0, 1);
    return this.value;
  }
}
