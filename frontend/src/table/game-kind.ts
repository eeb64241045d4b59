import { signal } from "@preact/signals";
import type { SeatView } from "../net/messages";

export type GameKind = SeatView["game"];

/** Each game's own page, relative to the site's root. */
export const GAME_PATHS: Record<GameKind, string> = { klaverjassen: "./", klaberjass: "klaberjass" };

/** The game on the table. */
export const gameKind = signal<GameKind>("klaverjassen");

export const otherGame = (): GameKind => (gameKind.value === "klaberjass" ? "klaverjassen" : "klaberjass");
