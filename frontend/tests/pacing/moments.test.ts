import { expect, test } from "vitest";
import { cuesOfMoment } from "../../src/audio/cues";
import type { Update } from "../../src/net/messages";
import { type Moment, momentOf } from "../../src/pacing/moments/moment";
import { POINTS } from "../../src/pacing/moments/showing";
import { Pacer } from "../../src/pacing/pacer";
import { type Shown, VACANT } from "../../src/pacing/shown";
import { STEP } from "../../src/pacing/step";
import { UPDATES } from "../support/recorded-hand";

const ANNOUNCED = UPDATES.findIndex(({ events }) => events.some(({ type }) => type === "announced"));
const LAST = UPDATES[UPDATES.length - 1];

function watching(pace = 1) {
  const seen = { shown: VACANT, begun: [] as { moment: Moment; shown: Shown }[] };
  const pacer = new Pacer((shown) => {
    seen.shown = shown;
  });
  pacer.pace = pace;
  pacer.moments.listen((moment) => seen.begun.push({ moment, shown: seen.shown }));
  const wait = (seconds: number) => {
    for (let step = 0; step < seconds / STEP; step++) pacer.step();
  };
  const show = (updates: readonly Update[]) => {
    for (const update of updates) {
      pacer.receive(update);
      while (pacer.busy) pacer.step();
    }
  };
  return { seen, pacer, wait, show };
}

test("a hand's moments come by themselves, and pay what the tally does", () => {
  const { seen, show } = watching();
  show(UPDATES);
  const moments = seen.begun.map(({ moment }) => moment);
  expect(moments.map(({ kind }) => kind)).toEqual(["kraak", "roem", "roem", "roem", "stuk"]);
  const paid = [0, 0];
  for (const { team, points, before } of moments.flatMap(({ roem }) => roem ?? [])) {
    expect(before).toBe(paid[team]);
    paid[team] += points;
  }
  expect(paid).toEqual(LAST.view.tally.roem);
  expect(seen.shown.window).toBe("sum");
});

test("a trick's roem lights only the cards that make it, while they lie on the table", () => {
  const { seen, show } = watching();
  show(UPDATES);
  const { moment, shown } = seen.begun[2];
  expect(moment.cards).toEqual(["7H", "8H", "9H"]);
  expect(shown.tableau.laid).toEqual(["QH", "7H", "9H", "8H"]);
});

test("points count in the bar once they have landed, and the moment ends by itself", () => {
  const { seen, pacer, wait, show } = watching();
  show(UPDATES.slice(0, ANNOUNCED));
  wait(5);
  pacer.receive(UPDATES[ANNOUNCED]);
  while (seen.begun.length < 2) pacer.step();
  const team = (UPDATES[ANNOUNCED].view.announcement_winner as number) % 2;
  const tallied = UPDATES[ANNOUNCED].view.tally.roem[team];
  wait(POINTS.land - 0.1);
  expect(pacer.moments.landedRoem(team, tallied)).toBe(0);
  wait(0.2);
  expect(pacer.moments.landedRoem(team, tallied)).toBe(tallied);
  wait(10);
  expect(pacer.moments.showing.value).toEqual([]);
});

test("catching up shows none, and ends those under way", () => {
  const { seen, pacer, show } = watching();
  show(UPDATES.slice(0, ANNOUNCED + 1));
  const begun = seen.begun.length;
  expect(pacer.moments.showing.value).not.toEqual([]);
  for (const update of UPDATES.slice(ANNOUNCED + 1)) pacer.receive(update);
  pacer.catchUp();
  expect([seen.begun.length, pacer.moments.showing.value, seen.shown.window]).toEqual([begun, [], "sum"]);
});

test.each([
  [false, "roem"],
  [true, "sum"],
])(
  "where no time passes, announced roem waits in its window, unless friends (%s) play on",
  (friends, window) => {
    const { seen, pacer, show } = watching(Infinity);
    pacer.keepsUp = friends;
    show(UPDATES);
    expect([seen.shown.window, seen.begun]).toEqual([window, []]);
  },
);

test.each([
  [{ nat: false, pit: null }, undefined],
  [{ nat: true, pit: null }, "nat"],
  [{ nat: false, pit: 1 }, "pit"],
  [{ nat: true, pit: 0 }, "pit"],
])("a hand that ends %o", (ending, kind) => {
  const view = { ...LAST.view, sheet: [{ ...LAST.view.sheet[0], ...ending }] };
  expect(momentOf({ type: "scored" }, view)?.kind).toBe(kind);
});

test("a superkraak knocks three times, from the caller's side", () => {
  const moment = momentOf({ type: "kraak", seat: 3, raises: true }, { ...LAST.view, kraak: 3 }) as Moment;
  expect(cuesOfMoment(moment).map(({ sound, place }) => [sound, place])).toEqual(Array(3).fill(["kraak", 3]));
});
