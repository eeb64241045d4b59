import { expect, test } from "vitest";
import { MOST_SECONDS_BEHIND, Pacer } from "../../src/pacing/pacer";
import { STEP } from "../../src/pacing/step";
import { UPDATES } from "../support/recorded-hand";

test.each([true, false])("when most of a hand goes by, keeping up (%s) skips ahead", (keepsUp) => {
  let seq = 0;
  const pacer = new Pacer((shown) => {
    seq = shown.seq;
  });
  pacer.keepsUp = keepsUp;
  for (const update of UPDATES.slice(0, -1)) pacer.receive(update);
  for (let step = 0; step < (MOST_SECONDS_BEHIND + 1) / STEP; step++) pacer.step();
  expect(seq === UPDATES[UPDATES.length - 2].seq).toBe(keepsUp);
});
