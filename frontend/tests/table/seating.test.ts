import { expect, test } from "vitest";
import type { Character } from "../../src/net/messages";
import { castSeenFrom, GUESTS } from "../../src/table/seating";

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
