import type { TableUpdate } from "../net/game";
import type { Vacant } from "../net/messages";
import { type Beat, beatsOf } from "./beats";
import { resting } from "./resting";
import { type Shown, VACANT } from "./shown";
import { STEP } from "./step";

/** Among friends: how long announced roem stays up, and how much may be left to show before it is skipped. */
export const READ_ROEM_SECONDS = 8;
export const MOST_SECONDS_BEHIND = 30;

/** `cut` is true when the change is not to be animated. */
export type Presenter = (shown: Shown, cut: boolean) => void;

/** Releases the server's updates at a human tempo. Time passes only through `step`. */
export class Pacer {
  /** Seconds of the normal tempo in one real second; Infinity leaves out every pause. */
  pace = 1;
  /** Whether other people play on meanwhile, so that the viewer must not fall far behind. */
  keepsUp = false;
  private shown = VACANT;
  private queue: Beat[] = [];
  private secondsLeft = 0;
  private waiting = false;
  private secondsWaited = 0;
  private latest: TableUpdate | null = null;

  constructor(private readonly present: Presenter) {}

  /** Whether more is going to happen without a word from the server or the viewer. */
  get busy(): boolean {
    return this.queue.length > 0 && !this.waiting;
  }

  receive(message: TableUpdate | Vacant): void {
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
    this.queue.push(...beatsOf(message));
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
    this.secondsWaited = this.waiting ? this.secondsWaited + STEP : 0;
    if (this.secondsWaited >= READ_ROEM_SECONDS) this.passRoem();
    this.release(false);
  }

  /** Shows all that is due at once, but stops at a window that waits for the viewer alone. */
  catchUp(): void {
    do this.release(true);
    while (this.passRoem());
  }

  /** Closes a window that waits for the viewer; false if there is none. */
  proceed(): boolean {
    if (!this.waiting) return false;
    this.waiting = false;
    this.release(false);
    return true;
  }

  private passRoem(): boolean {
    if (!this.keepsUp || !this.waiting || this.shown.window !== "roem") return false;
    this.waiting = false;
    return true;
  }

  private release(hurry: boolean): void {
    const cut = hurry || this.pace === Infinity;
    const before = this.shown;
    while (this.queue.length > 0 && !this.waiting && (cut || this.secondsLeft <= 0)) {
      const beat = this.queue.shift() as Beat;
      this.shown = { ...this.shown, ...beat.change };
      this.secondsLeft = cut ? 0 : beat.seconds;
      this.waiting = beat.waits ?? false;
    }
    if (this.shown !== before) this.present(this.shown, cut);
  }

  private forget(): void {
    this.queue = [];
    this.secondsLeft = 0;
    this.waiting = false;
  }
}
