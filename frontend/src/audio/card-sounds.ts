import { EMPTY_TABLEAU, type Tableau } from "../pacing/tableau";
import { type Cue, cuesOf } from "./cues";

/** Sounds the cues on the cards' own clock, so that they stay together at any tempo and frame rate. */
export class CardSounds {
  private tableau = EMPTY_TABLEAU;
  private seconds = 0;
  /** With their seconds on that clock, the soonest first. */
  private waiting: Cue[] = [];

  constructor(public sound: (cue: Cue) => void) {}

  /** A cut is silent, and drops what was still to come. */
  show(tableau: Tableau, cut: boolean): void {
    const cues = cuesOf(this.tableau, tableau).map((cue) => ({
      ...cue,
      seconds: this.seconds + cue.seconds,
    }));
    this.waiting = cut ? [] : [...this.waiting, ...cues].sort((a, b) => a.seconds - b.seconds);
    this.tableau = tableau;
  }

  advance(seconds: number): void {
    this.seconds += seconds;
    while (this.waiting.length > 0 && this.waiting[0].seconds <= this.seconds) {
      this.sound(this.waiting.shift() as Cue);
    }
  }
}
