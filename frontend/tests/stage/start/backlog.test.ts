import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Backlog } from "../../../src/stage/loading/backlog";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function clear(backlog: Backlog): Promise<void> {
  const cleared = backlog.clear(() => {});
  await vi.runAllTimersAsync();
  await cleared;
}

test("what is urgent goes first, what fails is tried again, and the next visit needs no sketches", async () => {
  const backlog = new Backlog("one");
  const done: string[] = [];
  let failures = 2;
  backlog.add(async () => void done.push("wall"));
  backlog.add(async () => {
    if (failures-- > 0) throw new Error("no network");
    done.push("rug");
  });
  backlog.add(async () => void done.push("card"), true);
  expect([backlog.open, done]).toEqual([true, []]);
  await clear(backlog);
  expect([backlog.open, done]).toEqual([false, ["card", "wall", "rug"]]);
  expect([new Backlog("one").open, new Backlog("a newer build").open]).toEqual([false, true]);
});

test("a picture that never comes is given up, and the next visit opens with sketches again", async () => {
  const backlog = new Backlog("two");
  backlog.add(() => Promise.reject(new Error("gone")));
  await clear(backlog);
  expect(new Backlog("two").open).toBe(true);
});
