import { expect, it } from "vitest";
import { hasBloom, pixelRatio, type Quality, QualityLadder } from "../../../src/stage/room/quality";

/** The qualities that a device goes through in ten minutes, given its frame time at each. */
function journey(frameMs: (quality: Quality, seconds: number) => number): Quality[] {
  const ladder = new QualityLadder();
  const visited = [ladder.quality];
  for (let ms = 0; ms < 600_000; ) {
    const frame = frameMs(ladder.quality, ms / 1000);
    ms += frame;
    if (ladder.measure(frame)) visited.push(ladder.quality);
  }
  return visited;
}

it("gives up bloom first, and only then sharpness", () => {
  expect(journey(() => 45)).toEqual(["high", "medium", "low"]);
  expect([hasBloom("high"), hasBloom("medium")]).toEqual([true, false]);
  const [high, medium, low] = (["high", "medium", "low"] as const).map((each) =>
    pixelRatio(each, 1080, 810, 2),
  );
  expect([medium === high, low < medium]).toEqual([true, true]);
});

it("is not moved by a hiccup", () => {
  expect(journey((_, seconds) => (seconds % 5 < 0.017 ? 400 : 16.7))).toEqual(["high"]);
});

it("climbs back after a busy spell", () => {
  expect(journey((_, seconds) => (seconds < 4 ? 28 : 16.7))).toEqual(["high", "medium", "high"]);
});

it("does not see-saw on a device that just fails a rung", () => {
  expect(journey((quality) => (quality === "high" ? 26 : 16.7))).toEqual([
    "high",
    "medium",
    "high",
    "medium",
  ]);
});

it("keeps its sharpness under a battery saver's 30 frames a second", () => {
  expect(journey(() => 33.3).at(-1)).toBe("medium");
});

it("caps the pixels on a large screen", () => {
  expect(3840 * 2160 * pixelRatio("high", 3840, 2160, 2) ** 2).toBeCloseTo(3_700_000);
  expect(pixelRatio("high", 1366, 768, 1)).toBe(1);
});
