import type { Output } from "./output";

const FADE_OUT_SECONDS = 3;
/** Shorter, so that a piece keeps its first notes. */
const FADE_IN_SECONDS = 1;
/** After five time constants an exponential fade is as good as done. */
const TIME_CONSTANTS = 5;

/** Streams one piece at a time through a fader of its own. */
export class Turntable {
  private readonly element = new Audio();
  private readonly fader: GainNode;
  private stopping: ReturnType<typeof setTimeout> | undefined;

  /** Must be made inside a gesture: Safari lets only an element that was loaded in one play later on. */
  constructor({ context, music }: Output) {
    this.fader = new GainNode(context, { gain: 0 });
    context.createMediaElementSource(this.element).connect(this.fader).connect(music);
    this.element.load();
  }

  /** Settles when the piece sounds or cannot. `over` is called once, when the next one should begin. */
  async play(address: string, over: () => void): Promise<void> {
    const { element } = this;
    this.stop();
    element.src = address;
    await element.play();
    this.fade(1, FADE_IN_SECONDS);
    const finish = () => {
      this.ignoreEvents();
      over();
    };
    element.onended = element.onerror = finish;
    element.ontimeupdate = () => element.duration - element.currentTime < FADE_OUT_SECONDS && finish();
  }

  fadeOut(): void {
    this.ignoreEvents();
    if (this.element.paused || this.element.readyState < HTMLMediaElement.HAVE_FUTURE_DATA) {
      this.stop();
      return;
    }
    this.fade(0, FADE_OUT_SECONDS);
    this.stopping ??= setTimeout(() => this.stop(), 1000 * FADE_OUT_SECONDS);
  }

  /** Also ends the download. */
  private stop(): void {
    clearTimeout(this.stopping);
    this.stopping = undefined;
    this.ignoreEvents();
    this.fade(0, 0.01);
    this.element.removeAttribute("src");
    this.element.load();
  }

  private ignoreEvents(): void {
    this.element.ontimeupdate = this.element.onended = this.element.onerror = null;
  }

  private fade(to: number, seconds: number): void {
    this.fader.gain.setTargetAtTime(to, this.fader.context.currentTime, seconds / TIME_CONSTANTS);
  }
}
