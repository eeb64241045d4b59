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

export interface ChairNews {
  readonly what: "joining" | "joined" | "left";
  readonly name: string;
}

/** By name, which no two people at a table share. The viewer knows their own doings. */
export function comingsAndGoings(before: Seating, after: Seating): ChairNews[] {
  const others = ({ chairs, seat }: Seating) =>
    new Map(
      chairs.flatMap(({ name, presence }, at) => (name === null || at === seat ? [] : [[name, presence]])),
    );
  const [was, is] = [others(before), others(after)];
  const news: ChairNews[] = [];
  for (const name of was.keys()) if (!is.has(name)) news.push({ what: "left", name });
  for (const [name, presence] of is) {
    const wasSeated = was.has(name) && was.get(name) !== "joining";
    if (presence === "joining" ? !was.has(name) : !wasSeated)
      news.push({ what: presence === "joining" ? "joining" : "joined", name });
  }
  return news;
}
