import type { TableUpdate } from "../net/game";
import type { Vacant } from "../net/messages";
import { type Beat, beatsOf, shuffleAhead } from "./beats";
import { Moments } from "./moments/showing";
import { resting } from "./resting";
import { type Line, type Shown, VACANT } from "./shown";
import { STEP } from "./step";
import type { Tableau } from "./tableau";

/** Among friends: how much may be left to show before it is skipped. */
export const MOST_SECONDS_BEHIND = 15;
/** What someone calls out stays up this much longer than play waits for it. */
export const ECHO_SECONDS = 0.7;
/** In real seconds: a double click on the button that asks for the deal does not skip it. */
const SKIP_DEAL_AFTER = 0.5;

/** `cut` is true when the change is not to be animated. */
export type Presenter = (shown: Shown, cut: boolean) => void;

/** Releases the server's updates at a human tempo. Time passes only through `step`. */
export class Pacer {
  /** Seconds of the normal tempo in one real second; Infinity leaves out every pause. */
  pace = 1;
  /** Whether other people play on meanwhile, so that the viewer must not fall far behind. */
  keepsUp = false;
  readonly moments = new Moments();
  private shown = VACANT;
  private queue: Beat[] = [];
  private beat: Beat | null = null;
  private secondsLeft = 0;
  private secondsSinceRest = 0;
  private travelLeft = 0;
  private echo: Line | null = null;
  private echoLeft = 0;
  private waiting = false;
  private latest: TableUpdate | null = null;

  constructor(private readonly present: Presenter) {}

  /** Whether more is going to happen without a word from the server or the viewer. */
  get busy(): boolean {
    return this.queue.length > 0 && !this.waiting;
  }

  receive(message: TableUpdate | Pick<Vacant, "type" | "cast">): void {
    const previous = this.latest;
    this.latest = message.type === "update" ? message : null;
    if (message.type === "vacant") {
      this.jumpTo({ ...VACANT, cast: message.cast });
      return;
    }
    const sameGame = message.game === previous?.game;
    if (message.events.length === 0) {
      // After a short break in the connection, whatever was under way can simply go on.
      if (!sameGame || message.seq !== previous.seq) this.jumpTo(resting(message));
      return;
    }
    if (!sameGame) this.forget();
    const last = this.queue.findLast((beat) => beat.change.tableau)?.change ?? this.shown;
    this.queue.push(...beatsOf(message, last.tableau as Tableau));
    if (this.pace !== Infinity) this.queue.push(...shuffleAhead(message));
    const behind = this.queue.reduce((sum, beat) => sum + beat.seconds, 0);
    if (this.keepsUp && behind > MOST_SECONDS_BEHIND) this.jumpTo(resting(message));
    else this.release(false);
  }

  /** Drops whatever was still to come. */
  jumpTo(shown: Shown, cut = true): void {
    this.forget();
    this.shown = shown;
    this.present(shown, cut);
  }

  step(): void {
    this.secondsLeft -= STEP * this.pace;
    this.travelLeft -= STEP * this.pace;
    this.echoLeft -= STEP * this.pace;
    this.secondsSinceRest = this.shown.atRest ? 0 : this.secondsSinceRest + STEP;
    this.moments.advance(STEP);
    this.release(false);
  }

  /** Shows all that is due at once, but stops at a window that waits for the viewer alone. */
  catchUp(): void {
    this.moments.clear();
    this.release(true);
  }

  /** Ends the pause that the viewer is waiting out, if it is one. No card goes by unseen. */
  skip(): void {
    if (this.beat?.skip === "pause") {
      this.secondsLeft = 0;
      this.release(false);
    } else if (this.beat?.skip === "cut" && this.secondsSinceRest >= SKIP_DEAL_AFTER) {
      while (this.queue[0]?.skip === "cut") this.begin(true);
      if (this.queue.length > 0) this.begin(true);
      this.present(this.shown, true);
    }
  }

  /** Closes a window that waits for the viewer; false if there is none. */
  proceed(): boolean {
    if (!this.waiting) return false;
    this.waiting = false;
    this.release(false);
    return true;
  }

  private release(hurry: boolean): void {
    const cut = hurry || this.pace === Infinity;
    const before = this.shown;
    while (this.busy && (cut || this.isDue(this.queue[0]))) this.begin(cut);
    if (this.echo && this.echoLeft <= 0) {
      this.echo = null;
      this.shown = { ...this.shown, call: null };
    }
    if (this.shown !== before) this.present(this.shown, cut);
  }

  private isDue({ whenStill }: Beat): boolean {
    // At the nearest step, or each beat of a hand would run over a little.
    return this.secondsLeft < (STEP * this.pace) / 2 && !(whenStill && this.travelLeft > 0);
  }

  private begin(cut: boolean): void {
    const next = this.queue.shift() as Beat;
    const beat = this.pace === Infinity && !this.keepsUp ? (next.instantly ?? next) : next;
    if (beat.moment && !cut) this.moments.begin(beat.moment);
    const { change, seconds, travel = 0 } = beat;
    if (change.call) [this.echo, this.echoLeft] = [change.call, seconds + ECHO_SECONDS];
    if (cut) this.echo = null;
    this.beat = beat;
    this.shown = { ...this.shown, ...change, call: this.echo };
    this.secondsLeft = cut ? 0 : seconds;
    this.travelLeft = cut ? 0 : Math.max(this.travelLeft, travel);
    this.waiting = beat.waits ?? false;
  }

  private forget(): void {
    this.queue = [];
    this.moments.clear();
    this.beat = this.echo = null;
    this.secondsLeft = this.travelLeft = 0;
    this.waiting = false;
  }
}
