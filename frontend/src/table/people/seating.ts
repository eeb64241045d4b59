/** Who sits where at a table of friends. */
import type { ChairState, Character, Seating } from "../../net/messages";

export function firstFreeSeat({ chairs }: Seating): number | null {
  const seat = chairs.findIndex((chair) => chair.presence === "computer");
  return seat < 0 ? null : seat;
}

export type Guest = NonNullable<ChairState["figure"]>;

/** What a person can look like. The first four are the chairs' defaults, as on the server. */
export const GUESTS: readonly Guest[] = [
  "guest",
  "silver-bob",
  "black-curls",
  "silver-beard",
  "copper-waves",
  "moustache",
];

/** Someone who looks on from a computer player's chair still has human hands, and no figure sits twice. */
export function castSeenFrom(seat: number, cast: readonly Character[]): Character[] {
  const figures = cast.map(({ figure }) => figure);
  const spare = GUESTS.filter((guest) => !figures.includes(guest));
  return cast.map((character, at) => {
    const fits =
      at === seat
        ? GUESTS.some((guest) => guest === character.figure)
        : figures.indexOf(character.figure) === at;
    return fits ? character : { ...character, figure: spare.shift() ?? "guest" };
  });
}

interface ChairNews {
  readonly what: "joining" | "joined" | "left";
  readonly name: string;
}

/** By name, which no two people at a table share. The viewer knows their own doings. */
export function comingsAndGoings(before: Seating, after: Seating): ChairNews[] {
  // On a device that they have just moved to, their chair was somebody else's a moment ago.
  const own = [before, after].map(({ chairs, seat }) => (seat === null ? null : chairs[seat].name));
  const others = ({ chairs }: Seating) =>
    new Map(
      chairs.flatMap(({ name, presence }) => (name === null || own.includes(name) ? [] : [[name, presence]])),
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
