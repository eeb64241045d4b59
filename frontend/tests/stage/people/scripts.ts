/** What the table shows at every step, for the recorded hand and for what that hand does not contain. */

import { SHUFFLE_ENDS } from "../../../src/pacing/deal-plan";
import { NEAR, type Place } from "../../../src/pacing/places";
import { STEP } from "../../../src/pacing/step";
import { EMPTY_TABLEAU, type Tableau } from "../../../src/pacing/tableau";
import {
  COLLECT_SECONDS,
  DEALING_SECONDS,
  FLIGHT_SECONDS,
  PACES,
  PICK_UP_SECONDS,
  SWAP_SECONDS,
  TWO_HANDED_DEALING_SECONDS,
} from "../../../src/pacing/timing";
import { recordedHand } from "../../support/recorded-hand";

export const FASTEST_PACE = PACES.quick;
const NINE = ["AS", "TS", "KH", "QH", "9H", "JC", "7C", "AD", "8D"];

export const wholeHand = (pace = 1): Tableau[] => recordedHand(pace).map((shown) => shown.tableau);

/** The last trick goes to its winner, and the next dealer shuffles, keeps the deck a while, and begins. */
export function betweenHands(pace: number): Tableau[] {
  const hand = wholeHand(pace);
  const shuffling = hand[hand.length - 1];
  return [
    hand.slice(hand.findLastIndex((tableau) => tableau.own.length === 2)),
    showing(shuffling, COLLECT_SECONDS + SHUFFLE_ENDS + 1, pace),
    showing({ dealer: shuffling.dealer }, 1, pace),
  ].flat();
}

export function showing(change: Partial<Tableau>, seconds: number, pace = 1): Tableau[] {
  return Array(Math.ceil(seconds / pace / STEP)).fill({ ...EMPTY_TABLEAU, ...change });
}

export const holding = (count: number): Partial<Tableau> => ({
  own: NINE.slice(0, count),
  held: [count, count, count, count],
});

/** A deal, a ninth card for two players, a refused fan, a play from its left, and all thrown in. */
export function dealAndThrowIn(dealer: Place, pace: number): Tableau[] {
  const nine = { own: NINE, held: [9, 7, 9, 7] };
  return [
    showing({ dealer }, COLLECT_SECONDS + DEALING_SECONDS, pace),
    showing(holding(7), PICK_UP_SECONDS, pace),
    showing(nine, PICK_UP_SECONDS, pace),
    showing({ ...nine, playable: [NINE[4]], toMove: 0 }, 0.6, pace),
    showing(
      { own: NINE.slice(1), held: [8, 7, 8, 7], laid: [NINE[0], null, "7S", null] },
      FLIGHT_SECONDS,
      pace,
    ),
    showing({ dealer: ((dealer + 1) % 4) as Place }, COLLECT_SECONDS + 0.8, pace),
  ].flat();
}

/** Klaberjass: the deal, the turned card, three more each with the bottom card, and a swap of the seven. */
export function twoHandedOpening(dealer: Place, pace: number): Tableau[] {
  const nine = { own: NINE, held: [9, 0, 9, 0] };
  const own = dealer === NEAR ? ["KC", ...NINE.filter((card) => card !== "7C")] : NINE;
  const seven = dealer === NEAR ? "7C" : "7H";
  const turned = dealer === NEAR ? "KC" : "JH";
  return [
    showing(
      { dealer, stock: { turned: null, bottom: null } },
      COLLECT_SECONDS + TWO_HANDED_DEALING_SECONDS,
      pace,
    ),
    showing(
      { own: NINE.slice(0, 6), held: [6, 0, 6, 0], stock: { turned, bottom: null } },
      PICK_UP_SECONDS,
      pace,
    ),
    showing({ ...nine, stock: { turned, bottom: "9S" } }, PICK_UP_SECONDS, pace),
    showing(
      { ...nine, own, toMove: dealer, stock: { turned: seven, bottom: "9S" } },
      SWAP_SECONDS + 0.1,
      pace,
    ),
  ].flat();
}
