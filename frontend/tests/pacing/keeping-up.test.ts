import { expect, test } from "vitest";
import { Pacer, READ_ROEM_SECONDS } from "../../src/pacing/pacer";
import type { Shown } from "../../src/pacing/shown";
import { STEP } from "../../src/pacing/step";
import { castSeenFrom } from "../../src/table/seating";
import { UPDATES } from "../support/recorded-hand";

const ANNOUNCED = UPDATES.findIndex(({ events }) => events.some(({ type }) => type === "announced"));

/** A viewer who has the roem window in front of them, and touches nothing. */
function lingering(keepsUp: boolean) {
  const seen = { shown: null as Shown | null };
  const pacer = new Pacer((shown) => {
    seen.shown = shown;
  });
  pacer.keepsUp = keepsUp;
  const wait = (seconds: number) => {
    for (let step = 0; step < seconds / STEP; step++) pacer.step();
  };
  for (const update of UPDATES.slice(0, ANNOUNCED + 1)) {
    pacer.receive(update);
    while (pacer.busy) pacer.step();
  }
  expect(seen.shown?.window).toBe("roem");
  return { seen, pacer, wait };
}

test("among friends the roem window closes once it can have been read", () => {
  const { seen, wait } = lingering(true);
  wait(READ_ROEM_SECONDS - 1);
  expect(seen.shown?.window).toBe("roem");
  wait(2);
  expect(seen.shown?.window).toBeNull();
});

test("among friends a hidden tab does not stop at it", () => {
  const { seen, pacer } = lingering(true);
  pacer.receive(UPDATES[ANNOUNCED + 1]);
  pacer.catchUp();
  expect(seen.shown?.seq).toBe(UPDATES[ANNOUNCED + 1].seq);
});

test.each([
  [true, null],
  [false, "roem"],
])("when most of a hand goes by, keeping up (%s) skips ahead", (keepsUp, window) => {
  const { seen, pacer, wait } = lingering(keepsUp);
  for (const update of UPDATES.slice(ANNOUNCED + 1, -1)) pacer.receive(update);
  expect(seen.shown?.window).toBe(window);
  wait(READ_ROEM_SECONDS + 1);
  expect(seen.shown?.window).toBe(window);
});

test.each([0, 1, 2, 3])("from seat %i the viewer is the guest, and no figure sits twice", (seat) => {
  const { cast } = UPDATES[0];
  const seen = castSeenFrom(seat, cast);
  expect(seen[seat].figure).toBe("guest");
  expect(new Set(seen.map(({ figure }) => figure)).size).toBe(4);
  expect(seen.map(({ name }) => name)).toEqual(cast.map(({ name }) => name));
});
