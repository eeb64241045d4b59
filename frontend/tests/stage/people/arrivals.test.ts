import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { type FigureName, HOUSE_CAST } from "../../../src/stage/people/figures";
import { People } from "../../../src/stage/people/people";
import type { Stage } from "../../../src/stage/stage";
import { seatCast } from "../../../src/stage/wiring";
import type { TableModel } from "../../../src/table/model";
import { loadCast } from "./table";

test("a friend's figure is fetched when it is first needed, and again if that fails", {
  timeout: 120_000,
}, async () => {
  const [house, friend] = [await loadCast(), await loadCast([], ["silver-bob"])];
  const figure = friend.figures.get("silver-bob");
  const load = vi.fn().mockRejectedValueOnce(new Error("offline")).mockResolvedValue(figure);
  const people = new People(house.figures, [], load);
  const castOf = (names: readonly FigureName[]) => ({ cast: names.map((each) => ({ figure: each })) });
  const table = { viewpoint: signal({ game: "klaverjassen" }), shown: signal(castOf(HOUSE_CAST)) };
  const seated = () => [house.figures.get("cheng-yi")?.root.visible, figure?.root.visible];
  vi.useFakeTimers();
  seatCast({ people, cut() {} } as Stage, { invalidate() {} }, table as unknown as TableModel);
  expect(load).not.toHaveBeenCalled();

  table.shown.value = castOf(["guest", "tesla-mars", "silver-bob", "tesla-volt"]);
  await vi.advanceTimersByTimeAsync(1);
  expect(seated()).toEqual([true, false]);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(seated()).toEqual([false, true]);
  expect(load.mock.calls).toEqual([["silver-bob"], ["silver-bob"]]);
  vi.useRealTimers();
});
