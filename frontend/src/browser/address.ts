/** Which table this page is at. The address says so too, so that a reload comes back to it. */

import { signal } from "@preact/signals";
import { VARIANTS } from "../net/rulebook";
import { GAME_KINDS, type GameKind } from "../table/game-kind";

/** The token of a table of friends or a practice table; null at the viewer's own game. */
export const tableToken = signal<string | null>(null);

export const tokenInAddress = (): string | null => new URLSearchParams(location.search).get("table");

export const kindInAddress = (): GameKind =>
  GAME_KINDS.find((kind) => location.pathname.endsWith(`/${VARIANTS[kind].page}`)) ?? GAME_KINDS[0];

/** `query` holds whatever else the address is to say. */
export function addressOf(kind: GameKind, token: string | null, query = ""): URL {
  const address = new URL(`./${VARIANTS[kind].page}${query}`, document.baseURI);
  if (token === null) address.searchParams.delete("table");
  else address.searchParams.set("table", token);
  return address;
}
