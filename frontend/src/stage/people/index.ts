import { DefaultLoadingManager, type LoadingManager } from "three";
import { HOUSE_CAST, loadFigure } from "./figures";
import { fetchStretches } from "./idle/imported";
import { People } from "./people";

export type { FigureName } from "./figures";
export type { People };

export async function loadPeople(manager: LoadingManager): Promise<People> {
  const [figures, stretches] = await Promise.all([
    Promise.all(HOUSE_CAST.map(async (name) => [name, await loadFigure(name, manager)] as const)),
    fetchStretches(),
  ]);
  return new People(new Map(figures), stretches, (name) => loadFigure(name, DefaultLoadingManager));
}
