/** Where on the flat table a card lies. */
import { CARDS_IN_DECK, planOf, RIFFLE, SHUFFLE_STARTS } from "../pacing/deal-plan";
import { FAR, NEAR, type Place } from "../pacing/places";
import type { Tableau } from "../pacing/tableau";
import { type Measures, OPEN_HAND, type Point, TALLNESS, TALON } from "./measures";
import type { Piece } from "./piece";

export interface Spot extends Point {
  readonly width: number;
  /** In degrees, clockwise. */
  readonly turn: number;
  /** Higher lies on top. */
  readonly layer: number;
}

const LAYERS = { table: 10, otherHand: 50, laid: 70, ownHand: 90 };
/** As shares of a card's width: how much of it shows in the viewer's hand at most, and how far it moves. */
const OWN_HAND = { step: 0.72, raised: 0.15, lowered: 0.06, pointedAt: 0.14, degrees: 1.5 };
const OTHER_HAND = { step: 0.3, degrees: 7 };

/** From -1 to 1, and always the same for the same number. */
const untidy = (number: number): number => Math.sin(number * 12.9898 + 1);

/** Where the viewer's card number `index` rests, before it is raised or lowered. */
export function ownSpot(index: number, count: number, { hand, card }: Measures): Spot {
  const step = Math.min(card.own * OWN_HAND.step, (hand.width - card.own) / Math.max(1, count - 1));
  const fromMiddle = index - (count - 1) / 2;
  const turn = fromMiddle * OWN_HAND.degrees;
  const sag = (fromMiddle * step * Math.sin((turn * Math.PI) / 180)) / 2;
  const layer = LAYERS.ownHand + index;
  return { x: hand.x + fromMiddle * step, y: hand.y + sag, width: card.own, turn, layer };
}

export function liftOf(
  card: string | null,
  { playable }: Tableau,
  pointedAt: string | null,
  chosen: string | null,
): number {
  if (card !== null && card === chosen) return OWN_HAND.raised + OWN_HAND.pointedAt;
  const byTurn = !playable ? 0 : playable.includes(card ?? "") ? OWN_HAND.raised : -OWN_HAND.lowered;
  return byTurn + (card === pointedAt && byTurn >= 0 ? OWN_HAND.pointedAt : 0);
}

/** `dealing` is the seconds since the shuffle began. */
export function spotOf(piece: Piece, tableau: Tableau, measures: Measures, dealing: number): Spot {
  const { zone, place, index } = piece;
  const { centre, card } = measures;
  const onBaize = (at: Point, width: number, turn = 0): Spot => {
    return { ...at, width, turn, layer: LAYERS.table + index };
  };
  // The stock's bottom card lies face up on top.
  const inTalon = (right: number, up: number, turn: number) =>
    onBaize({ x: measures.talon.x + right * card.laid, y: centre.y - up }, card.laid * TALON.width, turn);
  switch (zone) {
    case "stock":
      return onBaize(centre, card.small);
    case "dealing":
      return dealingSpot(piece, tableau, measures, dealing);
    case "fan":
      if (place === NEAR) return ownSpot(index, tableau.own.length || tableau.held[NEAR], measures);
      if (tableau.open) return openSpot(place, index, tableau.held[place], measures);
      return otherSpot(place, index - (tableau.held[place] - 1) / 2, measures);
    case "laid":
      return { ...measures.laid[place], width: card.laid, turn: 0, layer: LAYERS.laid };
    case "won":
      return onBaize(
        measures.piles[place],
        card.small * 0.85,
        90 + 20 * untidy(Math.floor(index / 4) + 9 * place),
      );
    case "talon":
      return inTalon(0, index * 0.3, 0);
    case "turned":
      return { ...inTalon(-TALON.turned, 0, -5), layer: LAYERS.table - 1 };
    case "bottom":
      return { ...inTalon(0.3, 0, 5), layer: LAYERS.otherHand };
  }
}

/** Upright, and in rows of four where there is no room for more. */
function openSpot(place: Place, index: number, count: number, { seats, card }: Measures): Spot {
  const columns = place === FAR ? count : OPEN_HAND.columns;
  const fromMiddle = (index % columns) - (columns - 1) / 2;
  return {
    x: seats[place].x + fromMiddle * card.held * OPEN_HAND.step,
    y: seats[place].y + Math.floor(index / columns) * card.held * TALLNESS * OPEN_HAND.drop,
    width: card.held,
    turn: 0,
    layer: LAYERS.otherHand + index,
  };
}

function otherSpot(place: Place, fromMiddle: number, { seats, card }: Measures): Spot {
  const facing = (place * Math.PI) / 2;
  const along = fromMiddle * card.held * OTHER_HAND.step;
  const back = fromMiddle ** 2 * card.held * 0.014;
  return {
    x: seats[place].x + along * Math.cos(facing) - back * Math.sin(facing),
    y: seats[place].y + along * Math.sin(facing) + back * Math.cos(facing),
    width: card.held,
    // A back looks the same after half a turn, so a card need never spin further than a quarter.
    turn: [0, 90, 0, -90][place] + fromMiddle * OTHER_HAND.degrees,
    layer: LAYERS.otherHand + Math.ceil(fromMiddle),
  };
}

function dealingSpot({ place, index }: Piece, tableau: Tableau, measures: Measures, seconds: number): Spot {
  const { centre, card, seats } = measures;
  const plan = planOf(tableau);
  const receiver = plan.receiverOf(place, index);
  if (receiver !== null && seconds >= plan.departures[plan.dealt[index].packet]) {
    const { level } = plan.dealt[index];
    if (receiver !== NEAR) return otherSpot(receiver, (level - 4) / 2, measures);
    const layer = LAYERS.otherHand + level;
    return { ...seats[NEAR], width: card.laid * 0.8, turn: 90 + 9 * untidy(index), layer };
  }
  const falls = RIFFLE.squared - ((RIFFLE.squared - RIFFLE.falling) * (index + 24)) / 56;
  const parted = seconds >= SHUFFLE_STARTS && seconds < falls;
  const side = parted ? (index % 2 ? 1 : -1) : 0;
  const fromBottom = CARDS_IN_DECK - index;
  const towardsDealer = (measures.laid[place].y - centre.y) / TALLNESS;
  return {
    x: centre.x + (measures.laid[place].x - centre.x) * 0.55 + side * card.laid * 0.6,
    y: centre.y + towardsDealer - fromBottom * 0.25,
    width: card.laid * 0.9,
    turn: side * -12 + untidy(index),
    layer: LAYERS.table + fromBottom,
  };
}

export const transformOf = ({ x, y, turn }: Point & { turn?: number }, scale = 1): string =>
  `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) translate(-50%, -50%) rotate(${(turn ?? 0).toFixed(1)}deg) scale(${scale.toFixed(3)})`;
