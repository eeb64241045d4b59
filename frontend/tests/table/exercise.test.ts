import { beforeAll, expect, test } from "vitest";
import type { Move } from "../../src/net/game";
import { ExerciseSource, type Judge } from "../../src/table/sources/exercise";
import { UPDATES } from "../support/recorded-hand";
import { inEnglish, snapshot, tableOf } from "../support/table";

beforeAll(inEnglish);

const CHOICE = UPDATES.findIndex(({ view }) => view.phase === "play" && view.legal.length > 1);
const { seq, view } = UPDATES[CHOICE];
const RIGHT = UPDATES[CHOICE + 1].events[0] as Move;
const isRight = (move: Move) => JSON.stringify(move) === JSON.stringify(RIGHT);
const WRONG = view.legal.find((move) => !isRight(move)) as Move;

const teacher: Judge = async (move) => (isRight(move) ? [UPDATES[CHOICE + 1]] : "wrong");
const exercise = (judge: Judge) => tableOf(new ExerciseSource([snapshot(UPDATES[CHOICE])], judge));
const answered = () => new Promise((resume) => setTimeout(resume));

test("after a wrong move the pupil chooses again, and the right one is played", async () => {
  const table = exercise(teacher);
  table.move(WRONG);
  expect(table.legalMoves.value).toEqual([]);
  await answered();
  expect([table.shown.value.seq, table.legalMoves.value]).toEqual([seq, view.legal]);
  table.move(RIGHT);
  await answered();
  expect(table.shown.value.seq).toBe(seq + 1);
});

test("a teacher who is out of reach is reported, and the move can be made again", async () => {
  const table = exercise(async () => null);
  table.move(RIGHT);
  await answered();
  expect([table.remark.value?.key, table.legalMoves.value]).toEqual(["account.unreachable", view.legal]);
});

test("opening it again keeps a move that was right", async () => {
  const table = exercise(teacher);
  table.move(RIGHT);
  await answered();
  table.reopen();
  expect([table.shown.value.seq, table.legalMoves.value]).toEqual([seq + 1, UPDATES[CHOICE + 1].view.legal]);
});
