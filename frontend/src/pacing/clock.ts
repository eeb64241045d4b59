import { STEP } from "./step";

/** Rounding in summed frame times must not cost a step. */
const SLACK = 1e-9;

/** Turns frames of any length into whole steps. A display, a test or a film can drive it. */
export class FixedClock {
  private spare = 0;

  constructor(private readonly step: () => void) {}

  /** How far the present lies between the last two steps, from 0 to 1. */
  get alpha(): number {
    return Math.max(0, this.spare / STEP);
  }

  advance(seconds: number): void {
    this.spare += seconds;
    while (this.spare >= STEP - SLACK) {
      this.spare -= STEP;
      this.step();
    }
  }
}
