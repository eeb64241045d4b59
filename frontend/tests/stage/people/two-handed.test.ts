import { expect, test } from "vitest";
import { FAR, NEAR } from "../../../src/pacing/places";
import { Choreography } from "../../../src/stage/cards/choreography";
import { TABLE } from "../../../src/stage/room/layout";
import { twoHandedOpening } from "./scripts";

test.each([NEAR, FAR] as const)("Klaberjass dealt by place %i: every card goes where it should", (dealer) => {
  const choreography = new Choreography();
  const { bodies } = choreography;
  const moves: Record<string, number>[] = [];
  for (const tableau of twoHandedOpening(dealer, 1)) {
    if (tableau !== choreography.tableau) {
      const before = bodies.map((body) => body.zone);
      choreography.show(tableau);
      const counts: Record<string, number> = {};
      bodies.forEach(({ zone, progress }, number) => {
        const move = `${before[number]} to ${zone}`;
        if (progress <= 0) counts[move] = (counts[move] ?? 0) + 1;
      });
      moves.push(counts);
    }
    choreography.step();
    expect(Math.min(...bodies.map((body) => body.pose.position.y))).toBeGreaterThan(TABLE.top);
  }
  expect(moves).toEqual([
    { "stock to dealing": 32 },
    { "dealing to fan": 12, "dealing to turned": 1, "dealing to talon": 19 },
    { "talon to fan": 6, "talon to bottom": 1 },
    { "fan to turned": 1, "turned to fan": 1 },
  ]);
  const { own, stock } = choreography.tableau;
  const faces = bodies.flatMap((body) => body.face ?? []);
  expect(faces.sort()).toEqual([...own, stock?.turned, stock?.bottom].sort());
});
