import type { Leans } from "./body/spine";
import type { FigureName } from "./figures";

/** What sets one figure's sitting apart. */
export interface Manner {
  /** How much of the captured motion it shows. */
  liveliness: number;
  /** Half the distance between its feet, in metres. */
  stance: number;
  leans: Leans;
}

/** With their hats and collars, the robots would loom if they came as far forward as people do. */
const WIZARD = { idle: -7, toMove: 5, dealing: 4 };

export const MANNERS: Record<FigureName, Manner> = {
  guest: { liveliness: 1, stance: 0.16, leans: { idle: -7, toMove: 10, dealing: 6 } },
  "cheng-yi": { liveliness: 0.9, stance: 0.065, leans: { idle: -6, toMove: 9, dealing: 6 } },
  "tesla-mars": { liveliness: 0.8, stance: 0.14, leans: WIZARD },
  "tesla-volt": { liveliness: 0.7, stance: 0.13, leans: WIZARD },
};

/** The viewer's eye and fan stay where they are, so their unseen trunk keeps back and the wrist straight. */
export const VIEWER_LEANS: Leans = { idle: -2, toMove: -1, dealing: -2 };
