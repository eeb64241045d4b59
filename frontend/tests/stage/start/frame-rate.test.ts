import { expect, test } from "vitest";
import { DOZING_MS, FrameRate, OPENING_MS, SETTLING_MS } from "../../../src/stage/frames/rate";
import { QualityLadder } from "../../../src/stage/room/quality";

/** A display that shows frames `intervals` apart, in turn, and a ladder that is told what the room tells it. */
function display(...intervals: number[]) {
  const [rate, ladder] = [new FrameRate(), new QualityLadder()];
  let frame = 0;
  const run = (ms: number, moving = false) => {
    let drawn = 0;
    for (let passed = 0; passed < ms - 1; ) {
      const interval = intervals[frame++ % intervals.length];
      passed += interval;
      if (moving) rate.stir();
      if (!rate.draws(interval)) continue;
      drawn++;
      if (rate.unbroken) ladder.measure(interval);
    }
    return Math.round((1000 * drawn) / ms);
  };
  return { rate, ladder, run };
}

test.each([30, 60, 120])("at %d Hz every frame is drawn only while something moves", (hertz) => {
  const { run } = display(1000 / hertz);
  expect(run(OPENING_MS)).toBe(hertz);
  expect(run(5000)).toBe(30);
  run(DOZING_MS);
  expect(run(5000)).toBe(15);
  expect(run(1000, true)).toBe(hertz);
  expect(run(SETTLING_MS - 500)).toBe(hertz);
});

test("a still picture that has changed is drawn at once", () => {
  const { rate, run } = display(1000 / 60);
  run(OPENING_MS + DOZING_MS);
  for (let frame = 0; frame < 4; frame++) {
    rate.hasten();
    expect(rate.draws(1000 / 60)).toBe(true);
  }
});

test("resting, with a hiccup now and then, costs a quick device no quality", () => {
  const { ladder, run } = display(...Array(40).fill(1000 / 60), 100);
  for (let turn = 0; turn < 10; turn++) {
    run(60_000);
    run(1000, true);
  }
  expect(ladder.quality).toBe("high");
});

test("a slow device steps down before the first card, and does not climb by resting", () => {
  const { ladder, run } = display(27);
  run(OPENING_MS);
  expect(ladder.quality).toBe("medium");
  run(120_000);
  expect(ladder.quality).toBe("medium");
});
