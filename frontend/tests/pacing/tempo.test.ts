/** On a manual clock. `python -m benchmarks.pace` measures the same in a browser. */
import { describe, expect, test } from "vitest";
import { ECHO_SECONDS } from "../../src/pacing/pacer";
import { STEP } from "../../src/pacing/step";
import { FLIGHT_SECONDS, PACES } from "../../src/pacing/timing";
import { UPDATES } from "../support/recorded-hand";
import { Sitting } from "../support/sitting";

/** The hand from the click for its deal, with how long each of the others' cards was shown on the table. */
function playHand(pace: number, meanwhile = (_: Sitting) => {}) {
  const sitting = new Sitting(0, pace);
  const onShow = new Map<string, number>();
  sitting.until(
    () => sitting.shown.window === "sum",
    () => {
      sitting.answer();
      meanwhile(sitting);
      if (sitting.shown.phase !== "play") return;
      for (const card of sitting.shown.tableau.laid.slice(1))
        if (card) onShow.set(card, (onShow.get(card) ?? 0) + STEP);
    },
  );
  return { sitting, seconds: sitting.seconds, onShow: [...onShow.values()] };
}

/** The recorded hand again after its sum, to a player who reads that for so long. */
function secondsToNextFan(reading: number): number {
  const last = UPDATES.length - 1;
  const view = { ...UPDATES[1].view, dealer: UPDATES[last].view.next_dealer };
  const sitting = new Sitting(last - 1, 1, [...UPDATES, { ...UPDATES[1], seq: last + 2, view }]);
  sitting.until(() => sitting.shown.window === "sum");
  sitting.wait(reading);
  const asked = sitting.seconds;
  sitting.answer();
  sitting.wait(0.1);
  expect(sitting.shown.window).toBeNull();
  sitting.until(() => sitting.shown.tableau.own.length === 8);
  return sitting.seconds - asked;
}

describe("a player who never hesitates", () => {
  test.each([
    ["normal", 40, 0.95],
    ["quick", 25, 0.55],
  ] as const)(
    "needs at the %s tempo under %d s, and the others' cards lie still for %d s",
    (tempo, most, still) => {
      const { seconds, onShow } = playHand(PACES[tempo]);
      expect(seconds).toBeLessThan(most);
      expect(onShow).toHaveLength(24);
      expect(Math.min(...onShow) - FLIGHT_SECONDS / PACES[tempo]).toBeGreaterThan(still);
    },
  );

  test("and skips every pause is quicker still, yet sees each of them land", () => {
    const { seconds, onShow } = playHand(1, ({ table }) => table.pacer.skip());
    expect(seconds).toBeLessThan(0.65 * playHand(1).seconds);
    expect(onShow).toHaveLength(24);
    expect(Math.min(...onShow)).toBeGreaterThan(FLIGHT_SECONDS - STEP);
  });
});

test("the second click of a double click on Yes does not skip the deal, and a later one does", () => {
  const sitting = new Sitting();
  sitting.answer();
  const cardsAfterClick = (seconds: number) => {
    sitting.wait(seconds);
    sitting.table.pacer.skip();
    return sitting.shown.tableau.own.length;
  };
  expect([cardsAfterClick(0.3), cardsAfterClick(0.5)]).toEqual([0, 8]);
});

test("time spent on the sum is not spent again on the shuffle", () => {
  expect(secondsToNextFan(0) - secondsToNextFan(3)).toBeGreaterThan(2);
});

test("a call stays up while play goes on", () => {
  const sitting = new Sitting(30);
  sitting.until(
    () => sitting.shown.call?.key === "call.stuk",
    () => sitting.answer(),
  );
  const called = sitting.seconds;
  sitting.until(() => sitting.shown.tableau.laid.every(Boolean));
  expect(sitting.shown.call?.key).toBe("call.stuk");
  sitting.until(() => sitting.shown.call?.key !== "call.stuk");
  expect(sitting.seconds - called).toBeLessThan(2 * ECHO_SECONDS);
});
