/** A hand while it is being filled in. Its numbers are as they were typed. */
import type { WrittenHand } from "../../net/scoresheet";
import { CARD_POINTS, cardPoints, forBoth, MOST_ROEM, type Pair, type Side } from "./scoring";

export interface Draft extends Pick<WrittenHand, "pit" | "kraak" | "spades"> {
  /** What the sheet had when this was begun. */
  replacing: WrittenHand | null;
  players: number | null;
  points: Pair<string>;
  roem: Pair<string>;
}

export type Lack = "players" | "roem" | "points";

export const draftOf = (hand: WrittenHand | null): Draft => ({
  replacing: hand,
  players: hand?.players ?? null,
  points: forBoth((side) => (hand ? String(cardPoints(hand)[side]) : "")),
  roem: forBoth((side) => String(hand?.roem[side] || "")),
  pit: hand?.pit ?? null,
  kraak: hand?.kraak ?? 0,
  spades: hand?.spades ?? false,
});

export const arePoints = (typed: string): boolean => /^\d+$/.test(typed) && Number(typed) <= CARD_POINTS;

/** No combinations add up to 10 or 30. */
export const isRoem = (typed: string): boolean =>
  /^(\d*0)?$/.test(typed) && Number(typed) <= MOST_ROEM && ![10, 30].includes(Number(typed));

export function withPoints(draft: Draft, side: Side, typed: string): Draft {
  const rest = arePoints(typed) ? String(CARD_POINTS - Number(typed)) : "";
  return { ...draft, pit: null, points: forBoth((each) => (each === side ? typed : rest)) };
}

export const withPit = (draft: Draft, side: Side): Draft =>
  draft.pit === side
    ? withPoints(draft, side, "")
    : { ...withPoints(draft, side, String(CARD_POINTS)), pit: side };

export const withRoem = (draft: Draft, side: Side, typed: string): Draft => ({
  ...draft,
  roem: forBoth((each) => (each === side ? typed : draft.roem[each])),
});

export function handOf({ players, points, roem, pit, kraak, spades }: Draft): WrittenHand | Lack {
  if (players === null) return "players";
  if (!roem.every(isRoem)) return "roem";
  if (!points.every(arePoints)) return "points";
  return {
    players,
    points: Number(points[0]),
    roem: forBoth((side) => Number(roem[side])),
    pit,
    kraak,
    spades,
  };
}
