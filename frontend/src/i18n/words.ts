/** The game's things, in words. */

import type { Combination } from "../net/messages";
import { VARIANTS } from "../net/rulebook";
import { FAR, LEFT, RIGHT } from "../pacing/places";
import type { Line } from "../pacing/shown";
import { seatAt } from "../pacing/tableau";
import { shown, viewpoint } from "../table/signals";
import { t } from ".";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const DUTCH_LETTERS: Record<string, string> = { T: "10", J: "B", Q: "V", K: "H" };

export const letterOf = (card: string): string => DUTCH_LETTERS[card[0]] ?? card[0];
export const suitName = (suit: string): string => t(`suit.${suit}`);
export const cardName = (card: string): string =>
  t("card", { rank: t(`rank.${card[0]}`), suit: suitName(card[1]) });

export const viewerSeat = (): number => viewpoint.value.seat;

export function seatName(seat: number): string {
  const name = seat === viewerSeat() ? t("you") : (shown.value.cast[seat]?.name ?? "");
  // Isolated, or a name from right to left would rearrange the sentence around it.
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** The names that texts about the whole table use. */
export function othersNames(): Record<"west" | "partner" | "east" | "opponent", string> {
  const [west, far, east] = ([LEFT, FAR, RIGHT] as const).map((place) => {
    const seat = seatAt(place, viewpoint.value);
    return seat === null ? "" : seatName(seat);
  });
  return { west, partner: far, east, opponent: far };
}

/** The viewer's team first. */
export const teamsInOrder = (): [number, number] => (viewerSeat() % 2 ? [1, 0] : [0, 1]);
export const teamName = (team: number): string =>
  VARIANTS[viewpoint.value.game].seats === 2
    ? seatName(team)
    : t(team === viewerSeat() % 2 ? "team.ours" : "team.theirs");

export function combinationName({ kind, cards }: Combination): string {
  if (kind === "four") return t(`roem.four.${cards[0][0]}`);
  return kind === "run"
    ? t("roem.run", { length: cards.length, card: cardName(cards[cards.length - 1]) })
    : t("roem.stuk");
}

export function say({ key, seat, card, suit, count }: Line, values: Record<string, unknown> = {}): string {
  const text = t(key, {
    context: seat === viewerSeat() ? "you" : undefined,
    name: seat === undefined ? "" : seatName(seat),
    card: card && cardName(card),
    suit: suit && suitName(suit),
    points: count,
    ...values,
  });
  return text.charAt(0).toLocaleUpperCase() + text.slice(1);
}
