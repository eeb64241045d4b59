/** A sheet's sums, which a phone must do without a connection. A test holds them to `klaverjas.scoresheet`. */
import type { HouseRules, Sheet, SheetChange, Totals, WrittenHand } from "../../net/scoresheet";

export const HANDS = 16;
export const CARD_POINTS = 162;
export const MOST_ROEM = 1500;
const PIT_POINTS = 100;

export type Side = 0 | 1;
export type Pair<Each = number> = [Each, Each];
export type Change = SheetChange["change"];
/** No other house rule changes what a written hand scores. */
export type Doublings = Pick<HouseRules, "kraken" | "schoppen_dubbel">;

export const SIDES: Side[] = [0, 1];
export const forBoth = <Each>(of: (side: Side) => Each): Pair<Each> => [of(0), of(1)];
export const cardPoints = ({ points }: WrittenHand): Pair => [points, CARD_POINTS - points];
export const emptySheet = (): Sheet => ({ hands: Array(HANDS).fill(null), confirmed: [false, false] });

export const timesOf = (hand: WrittenHand, rules: Doublings): number =>
  2 ** ((rules.kraken ? hand.kraak : 0) + Number(rules.schoppen_dubbel && hand.spades));

export function scored(hand: WrittenHand, rules: Doublings): { nat: boolean; points: Pair; roem: Pair } {
  const own = cardPoints(hand);
  const [players, defenders] = (hand.players ? [1, 0] : [0, 1]) as Pair<Side>;
  const isShort = own[players] + hand.roem[players] <= own[defenders] + hand.roem[defenders];
  const takesAll = hand.pit ?? (isShort ? defenders : null);
  const allRoem = hand.roem[0] + hand.roem[1] + (hand.pit === null ? 0 : PIT_POINTS);
  const share = (each: Pair, all: number) =>
    takesAll === null ? each : forBoth((side) => (side === takesAll ? all : 0));
  const [cards, roem, times] = [share(own, CARD_POINTS), share(hand.roem, allRoem), timesOf(hand, rules)];
  return {
    nat: takesAll === defenders,
    points: forBoth((side) => (cards[side] + roem[side]) * times),
    roem: forBoth((side) => roem[side] * times),
  };
}

export function totals(sheet: Sheet, rules: Doublings): Totals {
  const hands = sheet.hands.filter((hand) => hand !== null);
  const added = (part: (hand: WrittenHand, side: Side) => number) =>
    forBoth((side) => hands.reduce((sum, hand) => sum + part(hand, side), 0));
  return {
    points: added((hand, side) => scored(hand, rules).points[side]),
    roem: added((hand, side) => scored(hand, rules).roem[side]),
    marsen: added((hand, side) => Number(hand.pit === side)),
  };
}

/** For hands, totals and changes, whichever order their keys came in. */
export function isSame(one: unknown, other: unknown): boolean {
  if (!(one instanceof Object && other instanceof Object)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) =>
    isSame(Reflect.get(one, key), Reflect.get(other, key)),
  );
}

/** The sheet as it will be once the server has taken the change. */
export function changed(sheet: Sheet, change: Change, rules: Doublings): Sheet {
  if (change.type === "confirm") {
    if (!isSame(change.totals, totals(sheet, rules))) return sheet;
    return { ...sheet, confirmed: forBoth((side) => sheet.confirmed[side] || side === change.side) };
  }
  if (isSame(sheet.hands[change.number - 1], change.hand)) return sheet;
  const hands = sheet.hands.map((hand, place) => (place === change.number - 1 ? change.hand : hand));
  return { hands, confirmed: [false, false] };
}
