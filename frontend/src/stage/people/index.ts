import type { LoadingManager } from "three";
import { FIGURE_NAMES, loadFigure } from "./figures";
import { fetchStretches } from "./idle/imported";
import { People } from "./people";

export type { FigureName } from "./figures";
export type { People };

export async function loadPeople(manager: LoadingManager): Promise<People> {
  const [figures, stretches] = await Promise.all([
    Promise.all(FIGURE_NAMES.map(async (name) => [name, await loadFigure(name, manager)] as const)),
    fetchStretches(),
  ]);
  return new People(new Map(figures), stretches);
}
