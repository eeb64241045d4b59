/** The game's things under the names that the client uses. */
import type { SeatView, Update } from "./messages";
import { VARIANTS } from "./rulebook";

export type GameKind = SeatView["game"];
export type Move = SeatView["legal"][number];

type OfASeat = "seat" | "dealt" | "hand" | "legal" | "refusals";
/** A seat's view or, for someone without a seat, the public one. */
export type TableView = Omit<SeatView, OfASeat> & Partial<Pick<SeatView, OfASeat> & { chair: number }>;
export type TableUpdate = Omit<Update, "view"> & { view: TableView };

export const GAME_KINDS = Object.keys(VARIANTS) as GameKind[];

export const gameAfter = (game: GameKind): GameKind =>
  GAME_KINDS[(GAME_KINDS.indexOf(game) + 1) % GAME_KINDS.length];
