import type { Moment } from "../pacing/moments/moment";
import { EMPTY_TABLEAU, type Tableau } from "../pacing/tableau";
import { type Cue, cuesOf, cuesOfMoment } from "./cues";

/** Sounds the cues on the cards' own clock, so that they stay together at any tempo and frame rate. */
export class CardSounds {
  private tableau = EMPTY_TABLEAU;
  private seconds = 0;
  /** With their seconds on that clock, the soonest first. */
  private waiting: Cue[] = [];

  constructor(public sound: (cue: Cue) => void) {}

  /** A cut is silent, and drops what was still to come. */
  show(tableau: Tableau, cut: boolean): void {
    if (cut) this.waiting = [];
    else this.expect(cuesOf(this.tableau, tableau));
    this.tableau = tableau;
  }

  mark(moment: Moment): void {
    this.expect(cuesOfMoment(moment));
  }

  advance(seconds: number): void {
    this.seconds += seconds;
    while (this.waiting.length > 0 && this.waiting[0].seconds <= this.seconds) {
      this.sound(this.waiting.shift() as Cue);
    }
  }

  private expect(cues: readonly Cue[]): void {
    const due = cues.map((cue) => ({ ...cue, seconds: this.seconds + cue.seconds }));
    this.waiting = [...this.waiting, ...due].sort((a, b) => a.seconds - b.seconds);
  }
}
