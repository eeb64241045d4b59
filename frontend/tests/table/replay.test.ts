import { expect, test } from "vitest";
import { measureOpen, TALLNESS } from "../../src/flat/measures";
import { spotOf } from "../../src/flat/spots";
import { FlatTableTop } from "../../src/flat/table-top";
import type { HandRecord, Step } from "../../src/net/review";
import { PLACES } from "../../src/pacing/places";
import { ReplaySource } from "../../src/table/sources/replay";
import { UPDATES } from "../support/recorded-hand";
import { tableOf } from "../support/table";

const { course, sheet } = UPDATES[UPDATES.length - 1].view;
const TRICKS = course?.tricks ?? [];
const PLAYS = TRICKS.flatMap(({ cards }) => cards);
const SEAT = 1;

/** The recorded hand once `played` cards have been played. */
function stepAfter(played: number): Step {
  const trick = Math.ceil(played / 4) - 1;
  return {
    seq: played,
    move: played ? { type: "play", ...PLAYS[played - 1] } : null,
    held: PLACES.map((seat) =>
      PLAYS.slice(played).flatMap((laid) => (laid.seat === seat ? [laid.card] : [])),
    ),
    trick: played ? PLAYS.slice(4 * trick, played) : [],
    taker: played && played % 4 === 0 ? TRICKS[trick].winner : null,
    trump: course?.trump ?? null,
    turned: null,
  } as Step;
}

const STEPS = Array.from({ length: 33 }, (_, played) => stepAfter(played));
const RECORD: HandRecord = {
  number: 1,
  seat: SEAT,
  steps: STEPS,
  own_turns: [],
  score: sheet[0],
  held_by_others: [],
};

function replayed() {
  const replay = new ReplaySource(RECORD, UPDATES[0].cast);
  const [table, top] = [tableOf(replay), new FlatTableTop()];
  table.drawOn(top);
  return { replay, table, top };
}

test("at any step, reached from anywhere, each place shows its own cards", () => {
  const { replay, table, top } = replayed();
  const facesIn = (zone: string, place: number) =>
    top.pieces
      .filter((piece) => piece.zone === zone && piece.place === place)
      .sort((a, b) => a.index - b.index)
      .map(({ face }) => face);
  for (const at of [...STEPS.keys(), 31, 30, 2, 17, 16, 32, 0]) {
    replay.seek(at);
    for (const place of PLACES) {
      const seat = (place + SEAT) % 4;
      const taken = TRICKS.slice(0, Math.max(0, Math.ceil(at / 4) - 1)).filter(
        ({ winner }) => winner === seat,
      );
      expect(facesIn("fan", place)).toEqual(STEPS[at].held[seat]);
      expect(facesIn("laid", place)).toEqual(
        STEPS[at].trick.flatMap((laid) => (laid.seat === seat ? [laid.card] : [])),
      );
      expect(facesIn("won", place)).toHaveLength(4 * taken.length);
    }
    expect(table.legalMoves.value).toEqual([]);
  }
});

test("cards travel one step on, and jump any other way", () => {
  const { replay, top } = replayed();
  const cuts = [1, 2, 1, 9].map((at) => {
    replay.seek(at);
    return top.scene.value.cut;
  });
  expect(cuts).toEqual([false, false, true, true]);
});

test.each([
  [640, 550],
  [318, 256],
  [340, 238],
  [700, 370],
])("at %i by %i every card's index is on the table and uncovered", (width, height) => {
  const { replay, top } = replayed();
  const measures = measureOpen({ x: 0, y: 0, width, height });
  for (const at of [0, 4]) {
    replay.seek(at);
    const boxes = top.pieces.map((piece) => {
      const { x, y, width, layer } = spotOf(piece, top.scene.value.tableau, measures, 0);
      const shown = piece.zone === "fan" && piece.place !== 0 ? 0.55 : 1;
      return {
        left: x - width / 2,
        top: y - (width * TALLNESS) / 2,
        width,
        height: width * TALLNESS * shown,
        layer,
      };
    });
    for (const box of boxes) {
      const [right, bottom] = [box.left + 0.27 * box.width, box.top + 0.36 * TALLNESS * box.width];
      expect([
        box.left > -0.5,
        box.top > 0,
        box.left + box.width < width + 0.5,
        bottom < height,
      ]).not.toContain(false);
      const covering = boxes.filter(
        (other) =>
          other !== box &&
          other.layer >= box.layer &&
          other.left < right &&
          other.left + other.width > box.left &&
          other.top < bottom &&
          other.top + other.height > box.top,
      );
      expect(covering).toEqual([]);
    }
  }
});
