/** Those whom the viewer does not want to hear or see named. It holds at every table, and only in this browser. */
import { computed } from "@preact/signals";
import { preferences } from "../../browser/preferences";
import { t } from "../../i18n";
import type { Seating } from "../../net/messages";

/** In place of a name, which is never empty. */
export const WATCHERS = "";
const MOST_KEPT = 200;

const muted = computed((): readonly unknown[] => {
  const stored = preferences.value.muted;
  return Array.isArray(stored) ? stored : [];
});

export const isMuted = (name: string | null): boolean => muted.value.includes(name);

export function toggleMuted(name: string): void {
  const next = isMuted(name) ? muted.value.filter((each) => each !== name) : [...muted.value, name];
  preferences.value = { ...preferences.value, muted: next.slice(-MOST_KEPT) };
}

/** A muted person goes by the number of their chair. */
export const shownName = (name: string | null, seat: number): string | null =>
  isMuted(name) ? t("talk.mutedName", { number: seat + 1 }) : name;

export function withoutMutedNames<Heard extends Seating>(seating: Heard): Heard {
  const isOther = (seat: number) => seat !== seating.seat && seating.chairs[seat].name !== null;
  const renamed = <Named extends { name: string | null }>(each: Named, seat: number) =>
    isOther(seat) ? { ...each, name: shownName(each.name, seat) } : each;
  return { ...seating, chairs: seating.chairs.map(renamed), cast: seating.cast.map(renamed) };
}
