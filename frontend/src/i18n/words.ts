/** The game's things, in words. */
import type { GameKind } from "../net/game";
import type { Combination } from "../net/messages";
import { VARIANTS } from "../net/rulebook";
import { FAR, LEFT, RIGHT } from "../pacing/places";
import type { Line } from "../pacing/shown";
import { nearSeat, seatAt, type Viewpoint } from "../pacing/tableau";
import { t as common, type Values } from ".";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const DUTCH_LETTERS: Record<string, string> = { T: "10", J: "B", Q: "V", K: "H" };

export const letterOf = (card: string): string => DUTCH_LETTERS[card[0]] ?? card[0];
export const suitName = (suit: string): string => common(`suit.${suit}`);
export const cardName = (card: string): string =>
  common("card", { rank: common(`rank.${card[0]}`), suit: suitName(card[1]) });

/** Or a name from right to left would rearrange the sentence around it. */
export const isolated = (name: string): string => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

export const signed = (number: number): string =>
  `${["−", "", "+"][Math.sign(number) + 1]}${Math.abs(number)}`;

/** What the words for a table depend on. Each is asked only by a text that needs it. */
interface Subject {
  game(): GameKind;
  viewpoint(): Viewpoint;
  nameOf(seat: number): string;
}

export type Words = ReturnType<typeof wordsFor>;

export function wordsFor({ game, viewpoint, nameOf }: Subject) {
  /** A game's own wording of a text, under its name in the catalogue, goes before the common one. */
  const t = (key: string, values?: Values): string => common([`${game()}.${key}`, key], values);

  const seatName = (seat: number): string => (seat === viewpoint().seat ? t("you") : isolated(nameOf(seat)));

  const placeName = (seat: number, from: number): string =>
    t(`place.${(seat - from + 4) % VARIANTS[game()].seats}`);

  /** The names that texts about the whole table use. */
  function othersNames(): Record<"west" | "partner" | "east" | "opponent", string> {
    const [west, far, east] = ([LEFT, FAR, RIGHT] as const).map((place) => {
      const seat = seatAt(place, viewpoint());
      return seat === null ? "" : seatName(seat);
    });
    return { west, partner: far, east, opponent: far };
  }

  /** The viewer's team first. */
  const teamsInOrder = (): [number, number] => (nearSeat(viewpoint()) % 2 ? [1, 0] : [0, 1]);

  function teamName(team: number): string {
    if (VARIANTS[viewpoint().game].seats === 2) return seatName(team);
    return t(team === teamsInOrder()[0] ? "team.ours" : "team.theirs");
  }

  function combinationName({ kind, cards }: Combination): string {
    if (kind === "four") return t(`roem.four.${cards[0][0]}`);
    return kind === "run"
      ? t("roem.run", { length: cards.length, card: cardName(cards[cards.length - 1]) })
      : t("roem.stuk");
  }

  function say({ key, seat, card, suit, count }: Line, values: Values = {}): string {
    const text = t(key, {
      context: seat !== undefined && seat === viewpoint().seat ? "you" : undefined,
      name: seat === undefined ? "" : seatName(seat),
      team: seat === undefined ? "" : teamName(seat % 2),
      card: card && cardName(card),
      suit: suit && suitName(suit),
      points: count,
      ...values,
    });
    return text.charAt(0).toLocaleUpperCase() + text.slice(1);
  }

  return { t, say, seatName, placeName, othersNames, teamName, teamsInOrder, combinationName };
}
