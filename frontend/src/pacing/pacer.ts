import type { Update, Vacant } from "../net/messages";
import { type Shown, VACANT } from "../state/shown";
import { type Beat, beatsOf } from "./beats";
import { resting } from "./resting";
import { STEP } from "./step";

/** `cut` is true when the change is not to be animated. */
export type Presenter = (shown: Shown, cut: boolean) => void;

/** Releases the server's updates at a human tempo. Time passes only through `step`. */
export class Pacer {
  /** Seconds of the normal tempo in one real second; Infinity leaves out every pause. */
  pace = 1;
  private shown = VACANT;
  private queue: Beat[] = [];
  private secondsLeft = 0;
  private waiting = false;
  private latest: Update | null = null;

  constructor(private readonly present: Presenter) {}

  /** Whether more is going to happen without a word from the server or the viewer. */
  get busy(): boolean {
    return this.queue.length > 0 && !this.waiting;
  }

  receive(message: Update | Vacant): void {
    const previous = this.latest;
    this.latest = message.type === "update" ? message : null;
    if (message.type === "vacant") {
      this.restart({ ...VACANT, cast: message.cast });
      return;
    }
    const sameGame = message.game === previous?.game;
    if (message.events.length === 0) {
      // After a short break in the connection, whatever was under way can simply go on.
      if (!sameGame || message.seq !== previous.seq) this.restart(resting(message));
      return;
    }
    if (!sameGame) this.forget();
    this.queue.push(...beatsOf(message));
    this.release(false);
  }

  step(): void {
    this.secondsLeft -= STEP * this.pace;
    this.release(false);
  }

  /** Shows all that is due at once, but stops at a window that waits for the viewer. */
  catchUp(): void {
    this.release(true);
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
    while (this.queue.length > 0 && !this.waiting && (cut || this.secondsLeft <= 0)) {
      const beat = this.queue.shift() as Beat;
      this.shown = { ...this.shown, ...beat.change };
      this.secondsLeft = cut ? 0 : beat.seconds;
      this.waiting = beat.waits ?? false;
    }
    if (this.shown !== before) this.present(this.shown, cut);
  }

  private restart(shown: Shown): void {
    this.forget();
    this.shown = shown;
    this.present(shown, true);
  }

  private forget(): void {
    this.queue = [];
    this.secondsLeft = 0;
    this.waiting = false;
  }
}
