/** The cards of a hand that a seat has seen, and whether a seed accounts for them. */

import type { GameKind, TableView } from "../../net/game";
import type { Laid } from "../../net/messages";
import { dealtTo, shuffled, TURNED_AT } from "./shuffle";

export interface Sighting {
  readonly game: GameKind;
  readonly voorhand: number;
  /** The viewer's own cards, and those that anyone has played or shown. */
  readonly held: readonly Laid[];
  /** The card turned from a second deck, where that is the house rule. */
  readonly spare: string | null;
  readonly stock: { turned: string; bottom: string | null; swapper: number | null } | null;
}

export function sightingOf({ game, seat, dealt, course, stock }: TableView): Sighting {
  const shown = (course?.announcements ?? []).flatMap((combinations, holder) =>
    combinations.flatMap(({ cards }) => cards.map((card) => ({ seat: holder, card }))),
  );
  const played = course?.tricks.flatMap((trick) => trick.cards) ?? [];
  const own = seat === undefined ? [] : (dealt ?? []).map((card) => ({ seat, card }));
  const swapper = stock?.swaps.find((swap) => swap.swaps)?.seat ?? null;
  return {
    game,
    voorhand: course?.voorhand ?? 0,
    held: [...own, ...shown, ...played],
    spare: course?.spare ?? null,
    stock: stock && { turned: stock.turned, bottom: stock.bottom, swapper },
  };
}

export function followsFrom(seed: string, { game, voorhand, held, spare, stock }: Sighting): boolean {
  if (spare && spare !== shuffled(`${seed}:spare`)[0]) return false;
  const deck = shuffled(seed);
  if (stock && (stock.turned !== deck[TURNED_AT] || (stock.bottom && stock.bottom !== deck.at(-1))))
    return false;
  const reached = stock && !stock.bottom ? deck.slice(0, TURNED_AT) : deck;
  return held.every(({ seat, card }) =>
    dealtTo(seat, reached, game, voorhand)
      .map((each) => (stock?.swapper === seat && each === `7${stock.turned[1]}` ? stock.turned : each))
      .includes(card),
  );
}
