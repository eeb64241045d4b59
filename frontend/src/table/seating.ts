/** Who is at a table of friends. Unlike the game itself this is not paced: it is shown as it is heard. */
import { computed, signal } from "@preact/signals";
import type { Character, Company } from "../net/messages";

/** `heardAt` is on the clock of `performance.now`; the chairs' waits count down from it. */
export const company = signal<(Company & { readonly heardAt: number }) | null>(null);

/** Whether the viewer has no game to watch yet: it has not begun, or they have no chair. */
export const inLobby = computed(() => {
  const table = company.value;
  return table !== null && (!table.started || table.seat === null);
});

export const ownChair = computed(() => {
  const table = company.value;
  return table && table.seat !== null ? table.chairs[table.seat] : null;
});

export function firstFreeSeat({ chairs }: Company): number | null {
  const seat = chairs.findIndex((chair) => chair.presence === "computer");
  return seat < 0 ? null : seat;
}

/** Someone who has yet to choose a chair looks on from a free one. */
export const lobbySeat = computed(() => {
  const table = company.value;
  return (table && (table.seat ?? firstFreeSeat(table))) ?? 0;
});

/** Everyone looks through the guest's eyes, so whoever has that figure borrows the viewer's. */
export function castSeenFrom(seat: number, cast: readonly Character[]): Character[] {
  const own = cast[seat]?.figure ?? "guest";
  return cast.map((character, at) => {
    if (at === seat) return { ...character, figure: "guest" };
    return character.figure === "guest" ? { ...character, figure: own } : character;
  });
}
