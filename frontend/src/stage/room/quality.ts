export type Quality = "low" | "medium" | "high";

export const QUALITIES: readonly Quality[] = ["low", "medium", "high"];

/** Bloom goes first, and only then sharpness. */
const RUNGS = {
  high: { bloom: true, sharpness: 1, mostPixels: 3_700_000 },
  medium: { bloom: false, sharpness: 1, mostPixels: 3_700_000 },
  low: { bloom: false, sharpness: 0.75, mostPixels: 1_100_000 },
} as const;

export const hasBloom = (quality: Quality): boolean => RUNGS[quality].bloom;

/** Drawn pixels for each CSS pixel. */
export function pixelRatio(quality: Quality, width: number, height: number, deviceRatio: number): number {
  const { sharpness, mostPixels } = RUNGS[quality];
  return Math.min(Math.min(deviceRatio, 2) * sharpness, Math.sqrt(mostPixels / (width * height)));
}

const SAMPLE_MS = 1500;
const FEWEST_FRAMES = 3;
const SLOW_MS = 23;
const HOPELESS_MS = 60;
const SMOOTH_MS = 18;
const SLOW_SAMPLES_TO_DROP = 2;
const SMOOTH_SAMPLES_TO_CLIMB = 40;
/** A battery saver holds any page to 30 frames a second, however little it draws. */
const SAVER_MS = 1000 / 30;

/**
 * Picks the quality from measured frame times. It judges by the share of slow frames, so that a
 * hiccup costs nothing, and a rung that has failed twice is never tried again.
 */
export class QualityLadder {
  private rung = QUALITIES.length - 1;
  private readonly failures = [0, 0, 0];
  private slowSamples = 0;
  private smoothSamples = 0;
  private onlySaverFrames = true;
  private settled = false;
  private readonly sample = { ms: 0, frames: 0, slow: 0, hopeless: 0, smooth: 0, saver: 0 };

  get quality(): Quality {
    return QUALITIES[this.rung];
  }

  /** Takes the time since the previous frame, and says whether the quality has changed. */
  measure(ms: number): boolean {
    const { sample } = this;
    sample.ms += ms;
    sample.frames++;
    sample.slow += +(ms > SLOW_MS);
    sample.hopeless += +(ms > HOPELESS_MS);
    sample.smooth += +(ms < SMOOTH_MS);
    sample.saver += +(Math.abs(ms - SAVER_MS) < 2);
    if (sample.ms < SAMPLE_MS || sample.frames < FEWEST_FRAMES) return false;

    const before = this.rung;
    if (!this.settled) this.judge();
    sample.ms = sample.frames = sample.slow = sample.hopeless = sample.smooth = sample.saver = 0;
    return this.rung !== before;
  }

  private judge(): void {
    const { frames, slow, hopeless, smooth, saver } = this.sample;
    this.onlySaverFrames &&= saver > 0.8 * frames;
    this.slowSamples = slow > frames / 3 ? this.slowSamples + 1 : 0;
    this.smoothSamples = smooth > 0.95 * frames ? this.smoothSamples + 1 : 0;

    if (this.slowSamples >= SLOW_SAMPLES_TO_DROP || hopeless > frames / 2) this.drop();
    else if (this.smoothSamples >= SMOOTH_SAMPLES_TO_CLIMB && this.failures[this.rung + 1] < 2)
      this.moveTo(this.rung + 1);
  }

  private drop(): void {
    if (this.rung > 0) {
      this.failures[this.rung]++;
      this.moveTo(this.rung - 1);
    } else if (this.onlySaverFrames) {
      // Giving up sharpness gained nothing, so have it back.
      this.settled = true;
      this.moveTo(1);
    }
  }

  private moveTo(rung: number): void {
    this.rung = rung;
    this.slowSamples = this.smoothSamples = 0;
  }
}
