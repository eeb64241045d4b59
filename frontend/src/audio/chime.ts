import { output } from "./output";

/** A rising fifth, as of a small bell on the counter. */
const HERTZ = [880, 1320];
const APART_SECONDS = 0.16;
const RING_SECONDS = 1.1;
const LOUDNESS = 0.35;

export function chime(): void {
  if (!output.value) return;
  const { context, sounds } = output.value;
  HERTZ.forEach((frequency, index) => {
    const start = context.currentTime + index * APART_SECONDS;
    const [tone, fade] = [new OscillatorNode(context, { frequency }), new GainNode(context, { gain: 0 })];
    fade.gain.setTargetAtTime(LOUDNESS, start, 0.004);
    fade.gain.setTargetAtTime(0, start + 0.02, RING_SECONDS / 6);
    tone.connect(fade).connect(sounds);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  });
}
