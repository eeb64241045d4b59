/** Keeps the radio on the chosen station whenever the browser lets it be heard. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { choices, rememberChoices } from "./choices";
import { openOnGesture, output } from "./output";
import { Radio } from "./radio";
import { playlistsOf } from "./stations";
import { Turntable } from "./turntable";

/** One sounds, one may still be fading, and one is free. */
const TURNTABLES = 3;

export const radio = signal<Radio | null>(null);

/** `isElsewhere` reads whether another tab has taken the game over, and so the music too. */
export function startAudio(isElsewhere: () => boolean): void {
  rememberChoices();
  openOnGesture((opened) => {
    const turntables = Array.from({ length: TURNTABLES }, () => new Turntable(opened));
    // By the clock, so that an evening does not always open with the same piece.
    radio.value = new Radio(turntables, playlistsOf, new Date().getMinutes());
  });
  const wanted = computed(() => (output.value && !isElsewhere() ? choices.value.station : null));
  effect(() => {
    const [set, station] = [radio.value, wanted.value];
    untracked(() => set?.tune(station));
  });
}
