import { expect, test } from "vitest";
import type { Character, Seating } from "../../src/net/messages";
import { castSeenFrom, comingsAndGoings, GUESTS } from "../../src/table/people/seating";
import { UPDATES } from "../support/recorded-hand";
import { seatingOf } from "../support/table";

const castOf = (...figures: Character["figure"][]) =>
  figures.map((figure, seat) => ({ figure, name: `${seat}` }));

test.each([0, 1, 3])("friends look the same from seat %i as from any other", (seat) => {
  const cast = castOf("moustache", "guest", "cheng-yi", "silver-bob");
  expect(castSeenFrom(seat, cast)).toEqual(cast);
});

test.each([0, 1, 2, 3])(
  "someone who looks on from seat %i has human hands, and no figure sits twice",
  (seat) => {
    const seen = castSeenFrom(seat, castOf("tesla-mars", "tesla-mars", "cheng-yi", "guest"));
    expect(GUESTS).toContain(seen[seat].figure);
    expect(new Set(seen.map(({ figure }) => figure)).size).toBe(4);
    expect(seen.map(({ name }) => name).join("")).toBe("0123");
  },
);

function seenFrom(seat: number | null, ...names: string[]): Seating {
  const seating = seatingOf(UPDATES[0], seat);
  return { ...seating, chairs: seating.chairs.map((chair, at) => ({ ...chair, name: names[at] ?? null })) };
}

test("others who come and go are news", () => {
  expect(comingsAndGoings(seenFrom(0, "Anna", "Bram"), seenFrom(0, "Anna", "Cor"))).toEqual([
    { what: "left", name: "Bram" },
    { what: "joined", name: "Cor" },
  ]);
});

test("someone who takes their chair to this device is not told that they have left", () => {
  expect(comingsAndGoings(seenFrom(null, "Anna", "Bram"), seenFrom(1, "Anna", "Bram"))).toEqual([]);
});
