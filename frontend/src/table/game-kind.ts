import { signal } from "@preact/signals";
import type { SeatView } from "../net/messages";
import { VARIANTS } from "../net/rulebook";

export type GameKind = SeatView["game"];

export const GAME_KINDS = Object.keys(VARIANTS) as GameKind[];

/** The game on the table. */
export const gameKind = signal<GameKind>("klaverjassen");

export const otherGame = (): GameKind =>
  GAME_KINDS[(GAME_KINDS.indexOf(gameKind.value) + 1) % GAME_KINDS.length];
