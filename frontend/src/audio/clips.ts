/** Plays the short sounds of the table. They are fetched when the first one is due. */
import beam from "@assets/sounds/beam.mp3?url";
import card from "@assets/sounds/card.mp3?url";
import deal from "@assets/sounds/deal.mp3?url";
import kraak from "@assets/sounds/kraak.mp3?url";
import nat from "@assets/sounds/nat.mp3?url";
import pit from "@assets/sounds/pit.mp3?url";
import roem from "@assets/sounds/roem.mp3?url";
import shuffle from "@assets/sounds/shuffle.mp3?url";
import stuk from "@assets/sounds/stuk.mp3?url";
import { fetchInTime } from "../net/http";
import { choices } from "./choices";
import type { Cue, SoundName } from "./cues";
import { output } from "./output";

const ADDRESSES: Record<SoundName, string> = { beam, card, deal, shuffle, roem, stuk, kraak, nat, pit };
/** These are notes, and stay in tune. */
const TUNED: readonly SoundName[] = ["roem", "stuk", "nat", "pit"];
/** By place: near, left, far, right. */
const PANS = [0, -0.5, 0, 0.5];
/** No two cards sound quite alike. */
const PITCH_SPREAD = 0.12;
const TOO_LATE_SECONDS = 0.15;

const clips = new Map<string, Promise<AudioBuffer | null>>();

/** A sound that is not at hand within `patience` seconds is left out. */
export async function playClip(
  { sound, place }: Pick<Cue, "sound" | "place">,
  patience = TOO_LATE_SECONDS,
): Promise<void> {
  if (!output.value || choices.value.sounds === 0) return;
  const { context, sounds } = output.value;
  const due = context.currentTime;
  for (const [name, address] of Object.entries(ADDRESSES)) {
    if (!clips.has(name)) clips.set(name, load(context, name, address));
  }
  const buffer = await clips.get(sound);
  if (!buffer || context.currentTime - due > patience) return;
  const playbackRate = TUNED.includes(sound) ? 1 : 1 + PITCH_SPREAD * (Math.random() - 0.5);
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
  source.connect(new StereoPannerNode(context, { pan: PANS[place] })).connect(sounds);
  source.start();
}

async function load(context: AudioContext, name: string, address: string): Promise<AudioBuffer | null> {
  try {
    return await context.decodeAudioData(await (await fetchInTime(new Request(address))).arrayBuffer());
  } catch {
    clips.delete(name); // the game goes on without it, and the next cue tries again
    return null;
  }
}
