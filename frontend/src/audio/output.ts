/** The way to the loudspeakers. A browser opens it only once the visitor has clicked, tapped or typed. */
import { effect, signal } from "@preact/signals";
import { choices } from "./choices";

export interface Output {
  readonly context: AudioContext;
  readonly music: GainNode;
  readonly sounds: GainNode;
}

/** Null for as long as the browser lets nothing be heard. */
export const output = signal<Output | null>(null);

const GESTURES = ["click", "keydown", "touchend"];
const GLIDE_SECONDS = 0.03;

/** `prepare` is called once, inside the first gesture. */
export function openOnGesture(prepare: (opened: Output) => void): void {
  let opened: Output | undefined;
  const open = () => {
    if (!opened) {
      opened = createOutput();
      prepare(opened);
    }
    // A call or a locked screen suspends it again.
    if (opened.context.state !== "running") void opened.context.resume();
  };
  for (const type of GESTURES) window.addEventListener(type, open, { capture: true });
}

/** Music that was asked for plays on an iPad in silent mode too. The cards alone respect that mode. */
function followStation(): void {
  const { audioSession } = navigator as { audioSession?: { type: "auto" | "playback" } };
  if (!audioSession) return;
  effect(() => {
    audioSession.type = choices.value.station ? "playback" : "auto";
  });
}

function createOutput(): Output {
  followStation();
  const context = new AudioContext({ latencyHint: "balanced" });
  // Gain nodes, because an iPad ignores the volume of an audio element.
  const bus = (name: "music" | "sounds") => {
    const node = new GainNode(context, { gain: 0 });
    node.connect(context.destination);
    // Squared, so that the slider feels even.
    effect(
      () => void node.gain.setTargetAtTime(choices.value[name] ** 2, context.currentTime, GLIDE_SECONDS),
    );
    return node;
  };
  const created = { context, music: bus("music"), sounds: bus("sounds") };
  const follow = () => {
    output.value = context.state === "running" ? created : null;
  };
  context.onstatechange = follow;
  follow();
  return created;
}
