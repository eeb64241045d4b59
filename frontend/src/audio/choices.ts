/** What the visitor has chosen to hear. */
import { effect, signal } from "@preact/signals";
import { keep, recall } from "../browser/storage";
import { STATIONS, type Station } from "./stations";

/** The volumes run from 0 to 1, as on their sliders. */
interface Choices {
  readonly station: Station | null;
  readonly music: number;
  readonly sounds: number;
}

const DEFAULT_VOLUME = 0.7;
const STORAGE_KEY = "klaverjas.audio";

export function parseChoices(text: string | null): Choices {
  let stored: Record<string, unknown> = {};
  try {
    stored = { ...JSON.parse(text ?? "{}") };
  } catch {
    // Damaged: silence will do.
  }
  const volume = (value: unknown) =>
    typeof value === "number" && value >= 0 && value <= 1 ? value : DEFAULT_VOLUME;
  return {
    station: (Object.keys(STATIONS) as Station[]).find((each) => each === stored.station) ?? null,
    music: volume(stored.music),
    sounds: volume(stored.sounds),
  };
}

export const choices = signal(parseChoices(null));

export function choose(change: Partial<Choices>): void {
  choices.value = { ...choices.value, ...change };
}

export function rememberChoices(): void {
  choices.value = parseChoices(recall(STORAGE_KEY));
  effect(() => keep(STORAGE_KEY, JSON.stringify(choices.value)));
}
