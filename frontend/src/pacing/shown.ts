import type { TableView } from "../net/game";
import type { Character } from "../net/messages";
import { EMPTY_TABLEAU, type Tableau } from "./tableau";

export type PagePhase = TableView["phase"] | "roem";

/** Something to say, before translation. `seat`, `card` and `suit` are turned into names. */
export interface Line {
  readonly key: string;
  readonly seat?: number;
  readonly card?: string;
  readonly suit?: string;
  readonly count?: number;
}

/** The game as far as the viewer has seen it happen. The server may be several moves ahead. */
export interface Shown {
  readonly game: string | null;
  readonly seq: number;
  readonly cast: readonly Character[];
  readonly view: TableView | null;
  readonly phase: PagePhase;
  readonly tableau: Tableau;
  /** Whether nothing is under way, so that the view's legal moves may be made. */
  readonly atRest: boolean;
  readonly window: "draw" | "roem" | "trick" | "redeal" | "sum" | "game-over" | null;
  readonly line: Line | null;
  /** What someone at the table calls out. */
  readonly call: Line | null;
}

/** Between games three cards stand on show, with the jack of clubs, the klaverjas himself, in the middle. */
export const VACANT: Shown = {
  game: null,
  seq: 0,
  cast: [],
  view: null,
  phase: "idle",
  tableau: { ...EMPTY_TABLEAU, laid: [null, "QH", "JC", "AD"] },
  atRest: true,
  window: null,
  line: null,
  call: null,
};
