import { expect, test } from "vitest";
import { asideOn } from "../../src/hud/company/aside-on";
import type { HandScore } from "../../src/net/messages";

function hand(points: number, more: Partial<HandScore> = {}, roem: [number, number] = [0, 0]): HandScore {
  const [ours, theirs] = [points + roem[0], 162 - points + roem[1]];
  const nat = ours <= theirs;
  const score: [number, number] = nat ? [0, ours + theirs] : [ours, theirs];
  const tally = { tricks: [4, 4], points: [points, 162 - points], roem, earned: [] };
  return {
    maker: 0,
    trump: "H",
    kraak: 0,
    multiplier: 1,
    nat,
    pit: null,
    undoubled: score,
    score,
    tally,
    ...more,
  } as HandScore;
}

test.each([
  [hand(110), 0, null],
  [hand(162, { pit: 0 }), 0, { key: "pit.ours" }],
  [hand(162, { pit: 0 }), 1, { key: "pit.theirs" }],
  [hand(82), 0, { key: "justMade.ours", points: 2 }],
  [hand(88, {}, [0, 20]), 0, { key: "justNat.ours", points: 6 }],
  [hand(40, { kraak: 1 }), 1, { key: "kraak.ours" }],
  [hand(100, {}, [70, 0]), 1, { key: "roem.theirs", points: 70 }],
  [hand(10, {}, [70, 0]), 0, null],
])("she speaks only of what happened: %#", (last, team, expected) => {
  expect(asideOn([last], team)).toEqual(expected);
});

test("she never speaks two hands running", () => {
  const pit = hand(162, { pit: 0 });
  expect([2, 3].map((hands) => asideOn(Array(hands).fill(pit), 0)?.key)).toEqual([undefined, "pit.ours"]);
});
