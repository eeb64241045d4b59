import { beforeAll, expect, test } from "vitest";
import type { Move } from "../../src/net/game";
import type { TableModel } from "../../src/table/model";
import { LessonSource } from "../../src/table/sources/lesson";
import { UPDATES } from "../support/recorded-hand";
import { inEnglish, snapshot, tableOf } from "../support/table";

beforeAll(inEnglish);

const CHOICE = UPDATES.findIndex(({ view }) => view.phase === "play" && view.legal.length > 1);
const FROM_CHOICE = [snapshot(UPDATES[CHOICE]), ...UPDATES.slice(CHOICE + 1)];

/** Updates count from 1, so this is the event that follows the one on show. */
const scripted = (table: TableModel) => UPDATES[table.shown.value.seq].events[0] as Move;

test.each([Infinity, 1])("at pace %d a pupil plays the script from the draw to the score", (pace) => {
  const table = tableOf(new LessonSource({ updates: UPDATES }), pace);
  const asked: number[] = [];
  for (let turns = 0; turns < UPDATES.length; turns++) {
    while (table.pacer.busy) table.pacer.step();
    const { window, seq } = table.shown.value;
    if (window === "sum") break;
    if (window) table.proceed();
    else {
      asked.push(seq);
      table.move(scripted(table));
    }
  }
  const turns = UPDATES.filter(({ view }) => view.legal.length > 0).map(({ seq }) => seq);
  // The last card plays itself, except for a script.
  expect(asked).toEqual(pace === Infinity ? turns : turns.slice(0, -1));
  expect(table.shown.value.view).toEqual(UPDATES.at(-1)?.view);
  table.proceed();
  expect([table.awaitingAnswer.value, table.shown.value.window]).toEqual([false, "sum"]);
});

test("another legal card is turned down with a word, and the pupil chooses again", () => {
  const table = tableOf(new LessonSource({ updates: FROM_CHOICE }));
  const { seq, legal } = { ...UPDATES[CHOICE], ...UPDATES[CHOICE].view };
  table.move(legal.find((move) => JSON.stringify(move) !== JSON.stringify(scripted(table))) as Move);
  expect([table.shown.value.seq, table.legalMoves.value]).toEqual([seq, legal]);
  expect(table.words.say(table.remark.value ?? { key: "" })).toMatch(/^That is allowed, but/);
  table.move(scripted(table));
  expect(table.shown.value.seq).toBeGreaterThan(seq);
  expect(table.remark.value).toBeNull();
});

test("the Tip is the script's move, with the script's reason", () => {
  const reasons = { [UPDATES[CHOICE].seq]: { reason: "cheap", params: {} } };
  const table = tableOf(new LessonSource({ updates: FROM_CHOICE, reasons }));
  table.askTip();
  expect(table.tip.value).toMatchObject({ move: scripted(table), reason: "cheap" });
});

test("opening a lesson again starts it over", () => {
  const table = tableOf(new LessonSource({ updates: FROM_CHOICE }));
  table.move(scripted(table));
  table.reopen();
  expect([table.shown.value.seq, table.legalMoves.value]).toEqual([
    UPDATES[CHOICE].seq,
    UPDATES[CHOICE].view.legal,
  ]);
});
