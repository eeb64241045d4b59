/** Who sits where at a table of friends. */
import type { Character, Seating } from "../net/messages";

export function firstFreeSeat({ chairs }: Seating): number | null {
  const seat = chairs.findIndex((chair) => chair.presence === "computer");
  return seat < 0 ? null : seat;
}

/** Everyone looks through the guest's eyes, so whoever has that figure borrows the viewer's. */
export function castSeenFrom(seat: number, cast: readonly Character[]): Character[] {
  const own = cast[seat]?.figure ?? "guest";
  return cast.map((character, at) => {
    if (at === seat) return { ...character, figure: "guest" };
    return character.figure === "guest" ? { ...character, figure: own } : character;
  });
}
