/** The shuffle, the deal and the draw, written from docs/play/fair-deals.md: the one rule that the client must know itself. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { DECK } from "../../deck/codes";
import type { GameKind } from "../../net/game";
import type { Drawn, Laid } from "../../net/messages";
import { VARIANTS } from "../../net/rulebook";

/** For each card from the top, who gets it, counted clockwise from voorhand. A dot stays in the stock. */
const RECEIVERS: Record<GameKind, string> = {
  klaverjassen: "000111222333" + "00112233" + "000111222333",
  klaberjass: "000111000111" + "." + "000111",
};
/** In Klaberjass. The cards under it are dealt only once trump is set. */
export const TURNED_AT = RECEIVERS.klaberjass.indexOf(".");

/** A library, because `crypto.subtle` is missing on plain http. */
export const hash = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export const shuffled = (seed: string): string[] =>
  DECK.map((card) => hash(`${seed}:${card}`) + card)
    .sort()
    .map((entry) => entry.slice(-2));

export function dealtTo(seat: number, deck: readonly string[], game: GameKind, voorhand: number): string[] {
  const turn = (seat - voorhand + 4) % VARIANTS[game].seats;
  return deck.filter((_, depth) => RECEIVERS[game][depth] === String(turn));
}

const heightOf = (card: string): number => "789JQKTA".indexOf(card[0]);

/** Those tied for the highest card draw again, from the cards that are not face up. */
export function drawnFrom(seed: string, game: GameKind): Drawn {
  const rounds: Laid[][] = [];
  const faceUp: string[] = [];
  let drawing = Array.from({ length: VARIANTS[game].seats }, (_, seat) => seat);
  while (drawing.length > 1) {
    const stock = shuffled(`${seed}:${rounds.length}`).filter((card) => !faceUp.includes(card));
    for (const [depth, seat] of drawing.entries()) faceUp[seat] = stock[depth];
    rounds.push(drawing.map((seat) => ({ seat, card: faceUp[seat] })));
    const highest = Math.max(...drawing.map((seat) => heightOf(faceUp[seat])));
    drawing = drawing.filter((seat) => heightOf(faceUp[seat]) === highest);
  }
  return { rounds, winner: drawing[0] };
}
