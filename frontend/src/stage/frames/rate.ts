/** Which of the display's frames are drawn: all while something moves, and fewer while the table only breathes. */

/** Hands and heads come to rest, and cards glide home, within this long after whatever moved them. */
export const SETTLING_MS = 1500;
/** Long enough for the quality ladder to take a first step before any card moves. */
export const OPENING_MS = 5000;
/** After this long, whoever sits there is thinking hard or looking elsewhere. */
export const DOZING_MS = 15_000;
export const FRAMES_A_SECOND = { resting: 30, dozing: 15 } as const;
/** A display's frames come a little early or late, and none may be missed for that. */
const JITTER_MS = 4;

export class FrameRate {
  private stillMs = -OPENING_MS + SETTLING_MS;
  private undrawnMs = 0;
  private livelyFrames = 0;

  /** Whether the time before the latest frame was what the frame before it cost, with no rest between them. */
  get unbroken(): boolean {
    return this.livelyFrames > 1;
  }

  stir(): void {
    this.stillMs = Math.min(this.stillMs, 0);
  }

  /** The next frame is drawn, whatever the rate. */
  hasten(): void {
    this.undrawnMs = Infinity;
  }

  /** Takes the time since the display's previous frame, and says whether to draw this one. */
  draws(ms: number): boolean {
    const lively = this.stillMs < SETTLING_MS;
    const rate = this.stillMs < DOZING_MS ? FRAMES_A_SECOND.resting : FRAMES_A_SECOND.dozing;
    this.livelyFrames = lively ? this.livelyFrames + 1 : 0;
    this.stillMs += ms;
    this.undrawnMs += ms;
    if (!lively && this.undrawnMs < 1000 / rate - JITTER_MS) return false;
    this.undrawnMs = 0;
    return true;
  }
}
