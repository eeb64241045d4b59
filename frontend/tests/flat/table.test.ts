import { describe, expect, it } from "vitest";
import { type Clearing, measure, TALLNESS } from "../../src/flat/measures";
import { ownSpot, type Spot, spotOf } from "../../src/flat/spots";
import { FlatTableTop } from "../../src/flat/table-top";
import { NEAR, PLACES } from "../../src/pacing/places";
import { STEP } from "../../src/pacing/step";
import { recordedHand } from "../support/recorded-hand";

const SCREENS: Record<string, Clearing> = {
  "a small phone": { x: 0, y: 90, width: 320, height: 330 },
  "a 360 px phone": { x: 0, y: 90, width: 360, height: 426 },
  "a phone on its side": { x: 0, y: 44, width: 640, height: 212 },
  "a phone with a notch at its side": { x: 47, y: 44, width: 750, height: 222 },
  "an upright tablet": { x: 0, y: 146, width: 768, height: 790 },
  "a laptop": { x: 0, y: 68, width: 1366, height: 612 },
  "a large monitor": { x: 0, y: 68, width: 2560, height: 1240 },
};
/** The share of a card's width that its index takes. */
const INDEX = 0.27;
const ONE_LINE = 34;

describe.each(Object.entries(SCREENS))("on %s", (_, clearing) => {
  const measures = measure(clearing, ONE_LINE);

  it("shows the index of each of nine cards, on a strip that a finger can hit", () => {
    const spots = Array.from({ length: 9 }, (_, index) => ownSpot(index, 9, measures));
    const { width } = spots[0];
    expect(spots[1].x - spots[0].x).toBeGreaterThan(Math.max(24, INDEX * width));
    expect(spots[0].x - width / 2).toBeGreaterThan(clearing.x);
    expect(spots[8].x + width / 2).toBeLessThan(clearing.x + clearing.width);
  });

  it("lays the trick's cards clear of each other, the top bar and the hand", () => {
    const [width, height] = [measures.card.laid, measures.card.laid * TALLNESS];
    expect(width).toBeGreaterThan(44);
    for (const place of PLACES) {
      const { x, y } = measures.laid[place];
      expect(y - height / 2).toBeGreaterThan(clearing.y);
      expect(y + height / 2).toBeLessThan(measures.hand.y - (measures.card.own * TALLNESS) / 2);
      for (const other of PLACES.slice(0, place).map((each) => measures.laid[each])) {
        expect(Math.abs(x - other.x) >= width || Math.abs(y - other.y) >= height).toBe(true);
      }
    }
  });

  it("keeps the hand's indices above a message of five lines", () => {
    const { hand, card } = measure(clearing, ONE_LINE + 80);
    expect(hand.y - card.own * TALLNESS * (0.5 - 0.35)).toBeLessThan(clearing.y + clearing.height - 80);
  });
});

it("moves each card of a real hand by itself, from its holder to the baize and on to its winner", () => {
  const measures = measure(SCREENS["a laptop"], ONE_LINE);
  const top = new FlatTableTop();
  const journeys: string[] = [];
  const dealtTo: Spot[] = [];
  for (const { tableau } of recordedHand()) {
    top.advance(STEP);
    if (tableau.dealer !== null && tableau === top.scene.value.tableau) {
      dealtTo.splice(
        0,
        32,
        ...top.pieces.map((piece) => spotOf(piece, tableau, measures, top.dealingSeconds.value)),
      );
    }
    if (tableau === top.scene.value.tableau) continue;
    const before = top.pieces.map((piece) => ({ ...piece }));
    top.show(tableau, false);
    for (const { zone, place, face, number } of top.pieces) {
      const was = before[number];
      if (was.zone !== zone) journeys.push(`${was.zone} to ${zone}`);
      if (zone === "fan") expect(face !== null).toBe(place === NEAR);
      if (was.zone === "fan" && zone === "laid") expect(place).toBe(was.place);
      if (was.zone === "dealing" && zone === "fan") {
        const distances = PLACES.map((each) => measures.seats[each]).map(({ x, y }) =>
          Math.hypot(x - dealtTo[number].x, y - dealtTo[number].y),
        );
        expect(distances.indexOf(Math.min(...distances))).toBe(place);
      }
    }
  }
  for (const journey of ["dealing to fan", "fan to laid", "laid to won"]) {
    expect(journeys.filter((each) => each === journey)).toHaveLength(32);
  }
});
