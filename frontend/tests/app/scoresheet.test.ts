import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { draftOf, handOf, withPit, withPoints, withRoem } from "../../src/app/scoresheet/draft";
import { shortNames } from "../../src/app/scoresheet/names";
import { MOST_ROEM, scored, totals } from "../../src/app/scoresheet/scoring";
import type { WrittenHand } from "../../src/net/scoresheet";

const BOOMS = readFileSync(new URL("../support/written-booms.jsonl", import.meta.url), "utf-8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const HANDS: WrittenHand[] = BOOMS.flatMap((boom) => boom.sheet.hands);

test("every hand and every total is what the server makes of it", () => {
  expect(new Set(HANDS.map((hand) => `${hand.players} ${hand.pit}`)).size).toBe(6);
  for (const boom of BOOMS) {
    expect(boom.sheet.hands.map((hand: WrittenHand) => scored(hand, boom.rules))).toEqual(boom.scored);
    expect(totals(boom.sheet, boom.rules)).toEqual(boom.totals);
  }
});

test("a hand that is opened and written down again stays the same", () => {
  expect(HANDS.map((hand) => handOf(draftOf(hand)))).toEqual(HANDS);
  expect(Math.max(...HANDS.flatMap((hand) => hand.roem))).toBe(MOST_ROEM);
});

const begun = { ...draftOf(null), players: 0 };

test("either side's points give the other's, and typing them takes a pit away", () => {
  expect(handOf(withPoints(begun, 1, "62"))).toMatchObject({ points: 100, pit: null });
  expect(handOf(withPit(begun, 1))).toMatchObject({ points: 0, pit: 1 });
  expect(handOf(withPoints(withPit(begun, 1), 1, "150"))).toMatchObject({ points: 12, pit: null });
});

test.each(["", "163", "-1", "8,5", "1e2", "x"])("%j are no card points", (typed) => {
  expect(handOf(withPoints(begun, 0, typed))).toBe("points");
});

test.each(["10", "30", "25", "-20", "1510", "x0"])("%j is no roem", (typed) => {
  expect(handOf(withRoem(withPoints(begun, 0, "90"), 1, typed))).toBe("roem");
});

test("first names stand for the four only where they tell them apart", () => {
  const three = ["Riet de Wit", "Cor Bakker", "Kees"];
  expect(shortNames([...three, "Dien van Dijk"])).toEqual(["Riet", "Cor", "Kees", "Dien"]);
  for (const fourth of ["Riet Smit", "J. Smit", "Smit, Jan", "Van Dijk"]) {
    expect(shortNames([...three, fourth])).toEqual([...three, fourth]);
  }
});
