import { expect, test } from "vitest";
import { type Box, wayClear } from "../../src/hud/company/giving-way";

const box = (left: number, top: number, width: number, height: number): Box => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});
const SCREEN = box(0, 0, 400, 300);

test.each([
  ["stays where it is free", box(100, 100, 80, 40), [box(200, 100, 80, 20)], [0, 0]],
  ["rises over a name", box(100, 100, 80, 40), [box(150, 110, 80, 20)], [0, -34]],
  ["rises over two", box(100, 100, 80, 40), [box(150, 130, 80, 20), box(60, 90, 80, 20)], [0, -54]],
  ["sinks when there is no room above", box(100, 10, 80, 40), [box(150, 20, 80, 20)], [0, 34]],
  [
    "comes onto the screen, and clears what it meets there",
    box(380, 100, 80, 40),
    [box(320, 130, 30, 20)],
    [-64, -14],
  ],
  ["has no way when nothing is free", box(100, -20, 80, 40), [SCREEN], null],
])("a bubble %s", (_, bubble, taken, way) => {
  expect(wayClear(bubble, taken, SCREEN)).toEqual(way);
});
