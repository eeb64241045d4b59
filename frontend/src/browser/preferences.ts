import { effect, signal } from "@preact/signals";
import { keep, recall } from "./storage";

/** Each preference's choices, in the order that the settings show them. */
export const CHOICES = {
  tempo: ["calm", "normal", "quick"],
  level: ["beginner", "club", "master"],
  tap: ["play", "lift"],
  forced: ["ask", "auto"],
  asides: ["on", "off"],
  quality: ["auto", "low", "medium", "high"],
  /** "auto" leaves it to the device check. */
  view: ["auto", "room", "flat"],
} as const;

export type Settings = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };
/** `rules` is as it was stored; house-rules.ts takes from it what it knows. */
type Preferences = Defaults & {
  readonly rules: Readonly<Record<string, unknown>>;
  readonly rated?: unknown;
  readonly muted?: unknown;
};
/** Until a level is chosen it goes by who the viewer is. */
type Defaults = Omit<Settings, "level"> & Partial<Pick<Settings, "level">>;

const DEFAULTS: Defaults = {
  tempo: "normal",
  tap: "play",
  forced: "ask",
  asides: "on",
  quality: "auto",
  view: "auto",
};
const STORAGE_KEY = "klaverjas.preferences";
/** Format 1 had no `format`, and its "rotterdam" was the rule that forbids undertrumping. */
const FORMAT = 2;

/** Unknown names are kept, so that going back a release loses nothing. */
export function parsePreferences(text: string | null): Preferences {
  let stored: Record<string, unknown> = {};
  try {
    stored = { ...JSON.parse(text ?? "{}") };
  } catch {
    // Damaged: the defaults will do.
  }
  for (const [name, choices] of Object.entries<readonly unknown[]>(CHOICES)) {
    if (!choices.includes(stored[name])) stored[name] = DEFAULTS[name as keyof Settings];
  }
  if (typeof stored.rules !== "object" || stored.rules === null) stored.rules = {};
  const { rules } = stored as Preferences;
  if (stored.format === undefined && rules.trumping === "rotterdam") {
    stored.rules = { ...rules, trumping: "rotterdam-no-undertrump" };
  }
  stored.format ??= FORMAT;
  return stored as Preferences;
}

export const preferences = signal(parsePreferences(null));

export function rememberPreferences(): void {
  preferences.value = parsePreferences(recall(STORAGE_KEY));
  effect(() => keep(STORAGE_KEY, JSON.stringify(preferences.value)));
}
