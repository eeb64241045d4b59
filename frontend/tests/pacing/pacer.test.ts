import { describe, expect, it } from "vitest";
import { READ_TRICK_SECONDS } from "../../src/pacing/beats";
import { FixedClock } from "../../src/pacing/clock";
import { Pacer } from "../../src/pacing/pacer";
import { resting } from "../../src/pacing/resting";
import type { Shown } from "../../src/pacing/shown";
import { STEP } from "../../src/pacing/step";
import { placeOf, seatAt } from "../../src/pacing/tableau";
import { FLIGHT_SECONDS } from "../../src/pacing/timing";
import { recordedHand, UPDATES } from "../support/recorded-hand";

const sum = (values: readonly number[]) => values.reduce((total, each) => total + each, 0);
const laidCount = ({ tableau }: Shown) => tableau.laid.filter(Boolean).length;

function watchedPacer() {
  const seen: { shown: Shown; cut: boolean }[] = [];
  const pacer = new Pacer((shown, cut) => seen.push({ shown, cut }));
  return { pacer, seen, now: () => seen[seen.length - 1] };
}

describe("a paced hand", () => {
  const steps = recordedHand();
  const playing = steps.filter((shown) => shown.phase === "play");

  it("keeps each full trick in view long enough to read", () => {
    const stays = new Map<string, number>();
    for (const { tableau } of playing.filter((shown) => laidCount(shown) === 4)) {
      stays.set(tableau.laid.join(), (stays.get(tableau.laid.join()) ?? 0) + STEP);
    }
    expect(stays.size).toBe(8);
    // Less where the viewer laid the last card, which they know.
    const tricks = UPDATES[UPDATES.length - 1].view.course?.tricks ?? [];
    const endedByOthers = [...stays.values()].filter((_, at) => tricks[at].cards[3].seat !== 0);
    expect(Math.min(...endedByOthers)).toBeGreaterThan(FLIGHT_SECONDS + READ_TRICK_SECONDS - 2 * STEP);
  });

  it("always accounts for all 32 cards", () => {
    const counts = playing.map(
      (shown) => sum(shown.tableau.held) + laidCount(shown) + sum(shown.tableau.won),
    );
    expect(new Set(counts)).toEqual(new Set([32]));
  });

  it("shows no score before its cards have landed", () => {
    for (const { view, tableau } of steps) {
      if (tableau.holdsDeal) continue;
      expect(4 * sum(view?.tally.tricks ?? [])).toBeLessThanOrEqual(sum(tableau.won));
      if (sum(view?.totals ?? []) > 0) expect(sum(tableau.won)).toBe(32);
    }
  });

  it("goes through the phases in order, and calls stuk", () => {
    const phases = [...new Set(steps.map((shown) => shown.phase))];
    expect(phases).toEqual(["draw", "trump", "kraak", "play", "hand-over"]);
    expect(steps.map((shown) => shown.call?.key)).toContain("call.stuk");
  });
});

describe("the pacer", () => {
  it("catches up at once, but not past a window that waits", () => {
    const { pacer, now } = watchedPacer();
    pacer.pace = Infinity;
    for (const update of UPDATES) pacer.receive(update);
    pacer.catchUp();
    expect([now().shown.window, now().cut]).toEqual(["roem", true]);
    expect(pacer.proceed()).toBe(true);
    pacer.catchUp();
    expect([now().shown.seq, now().shown.window]).toEqual([UPDATES.length, "sum"]);
    expect(pacer.proceed()).toBe(false);
  });

  it("jumps to a snapshot, unless that says nothing new", () => {
    const { pacer, seen, now } = watchedPacer();
    pacer.receive({ ...UPDATES[10], events: [] });
    expect(now()).toEqual({ shown: resting(UPDATES[10]), cut: true });
    pacer.receive(UPDATES[11]);
    const changes = seen.length;
    pacer.receive({ ...UPDATES[11], events: [] });
    expect([seen.length, pacer.busy]).toEqual([changes, true]);
    pacer.receive({ ...UPDATES[20], events: [] });
    expect([now().shown.seq, pacer.busy]).toEqual([UPDATES[20].seq, false]);
  });
});

it("takes the same steps at any frame rate", () => {
  for (const frames of [[1 / 30], [1 / 60], [1 / 144], [0.003, 0.041, 0.006]]) {
    let steps = 0;
    const clock = new FixedClock(() => steps++);
    for (let round = 0; round < Math.round(10 / sum(frames)); round++) {
      for (const seconds of frames) clock.advance(seconds);
      expect(clock.alpha).toBeLessThan(1);
    }
    expect(steps).toBe(600);
  }
});

it("turns the table so that any seat can be in front", () => {
  expect([0, 1, 2, 3].map((seat) => placeOf(seat, { seat: 3, game: "klaverjassen" }))).toEqual([1, 2, 3, 0]);
  const forTwo = ([0, 1, 2, 3] as const).map((place) => seatAt(place, { seat: 1, game: "klaberjass" }));
  expect(forTwo).toEqual([1, null, 0, null]);
});
