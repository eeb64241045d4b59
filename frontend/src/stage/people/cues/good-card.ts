import { PLACES, type Place } from "../../../pacing/places";
import type { Tableau } from "../../../pacing/tableau";

/** What lies face up for all to see. A card is judged by nothing else. */
export type InTheOpen = Pick<Tableau, "laid" | "winning" | "trump">;

const isHigh = (card: string | null) => card?.[0] === "A" || card?.[0] === "T";

/**
 * Who has just played a good card: one that takes over a trick with an ace or a ten in it, or, as the last
 * of four, adds such a card to the partner's trick. Leading is neither, and nor is overtaking a partner.
 */
export function goodCardBy(before: InTheOpen, { laid, winning, trump }: InTheOpen): Place | null {
  if (trump === null || before.winning === null) return null;
  const added = PLACES.filter((place) => laid[place] !== before.laid[place]);
  const [player] = added;
  if (added.length !== 1 || before.laid[player] !== null) return null;
  const count = laid.filter(Boolean).length;
  // With two players, the one opposite is no partner; then a trick has two cards.
  const partnerHadIt = count > 2 && before.winning === (player + 2) % 4;
  const card = laid[player];
  if (partnerHadIt) return count === 4 && isHigh(card) && card?.[1] !== trump ? player : null;
  return count > 1 && winning === player && laid.some(isHigh) ? player : null;
}
