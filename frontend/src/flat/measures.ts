/** The flat table's measures in CSS pixels, for any shape of screen. */
import { FAR, LEFT, NEAR, type Place, RIGHT } from "../pacing/places";

/** A card's height over its width. */
export const TALLNESS = 20 / 11;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What the HUD's bars leave free. */
export interface Clearing extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Measures {
  readonly centre: Point;
  /** The widths of a card in the viewer's hand, on the baize, in another's hand, and in a pile. */
  readonly card: Readonly<Record<"own" | "laid" | "held" | "small", number>>;
  /** The middle of the viewer's hand, and how wide it may spread. */
  readonly hand: Point & { readonly width: number };
  /** Klaberjass's stock, which lies where no one plays. */
  readonly talon: Point;
  /** By place. */
  readonly laid: Readonly<Record<Place, Point>>;
  readonly seats: Readonly<Record<Place, Point>>;
  readonly piles: Readonly<Record<Place, Point>>;
  readonly plates: Readonly<Record<Place, Point>>;
}

/** Wide and lower than this, as on a phone on its side, the trick lies in a row and the hand shows its upper half. */
const LOW = 330;
const WIDEST_CARD = 150;
/** As shares of a laid card's width: a card of the stock, and how far the turned one lies to its left. */
export const TALON = { width: 0.74, turned: 0.48 };
const PLATE = { halfWidth: 58, halfHeight: 13, share: 0.17 };
const MARGIN = 8;
/** The clearing ends above a message line of this height. */
const ONE_LINE = 34;
/** The share of a card's height that must stay in view: its index, also when it is lowered. */
const INDEX_DEPTH = 0.46;

/** `promptHeight` is that of the message line, which lies over the foot of the viewer's cards. */
export function measure({ x, y, width, height }: Clearing, promptHeight: number): Measures {
  const low = height < LOW && width > 1.5 * height;
  const own = Math.min(width * 0.235, height * (low ? 0.29 : 0.19), WIDEST_CARD);
  const handTop = y + height - own * TALLNESS * (low ? INDEX_DEPTH : 0.88);
  const top = y + (low ? 2 * PLATE.halfHeight : 2 * PLATE.halfHeight + own * 0.32);
  const bottom = handTop - own * (low ? 0.2 : 0.28);
  const centre = { x: x + width / 2, y: (top + bottom) / 2 };

  const laid = Math.min(own * 0.95, (bottom - top) / TALLNESS / (low ? 1.25 : 2.06));
  const small = laid * 0.52;
  const up = laid * TALLNESS * (low ? 0.125 : 0.53);
  const stagger = low ? laid * 0.56 : 0;
  const aside = stagger + laid * 1.16;
  const seat = Math.min(width / 2 - small * 0.35, aside + laid * 3.2);
  const pile = Math.min(width / 2 - small * 1.15 - MARGIN, aside + laid * (low ? 1.3 : 1.55));
  const plate = Math.min(width / 2 - Math.max(PLATE.halfWidth, (width * PLATE.share) / 2) - MARGIN / 2, seat);
  const plateUp = (low ? small * 1.5 : (laid * TALLNESS) / 2) + PLATE.halfHeight + MARGIN / 2;
  const pileUp = (bottom - top) / 2 - (low ? 0 : small * 0.2);
  const pileDown = (bottom - top) / 2 - small * 0.75;
  const at = (right: number, down: number): Point => ({ x: centre.x + right, y: centre.y + down });

  const promptTop = y + height - Math.max(0, promptHeight - ONE_LINE);
  const risenTop = Math.min(handTop, promptTop - own * TALLNESS * INDEX_DEPTH);
  // The outer cards lean out.
  const hand = { x: centre.x, y: risenTop + (own * TALLNESS) / 2, width: width - MARGIN - own * 0.28 };
  return {
    centre,
    card: { own, laid, held: small, small },
    hand,
    talon: at(
      -Math.min(aside + laid * 0.48, (width - MARGIN) / 2 - laid * (TALON.width * 0.6 + TALON.turned)),
      0,
    ),
    laid: { [NEAR]: at(stagger, up), [LEFT]: at(-aside, 0), [FAR]: at(-stagger, -up), [RIGHT]: at(aside, 0) },
    seats: {
      [NEAR]: { x: centre.x, y: handTop + small },
      [LEFT]: at(-seat, 0),
      [FAR]: { x: centre.x, y: top - small * (low ? 1.05 : 1.1) },
      [RIGHT]: at(seat, 0),
    },
    // Each at its owner's right hand.
    piles: {
      [NEAR]: at(pile, pileDown),
      [LEFT]: at(-pile, pileDown),
      [FAR]: at(-pile, -pileUp),
      [RIGHT]: at(pile, -pileUp),
    },
    plates: {
      [NEAR]: { x: centre.x, y: handTop },
      [LEFT]: at(-plate, -plateUp),
      [FAR]: { x: centre.x, y: y + PLATE.halfHeight },
      [RIGHT]: at(plate, -plateUp),
    },
  };
}

/** A hand that lies open: how much of each card's width and height shows, and of the last row's height. */
export const OPEN_HAND = { columns: 4, step: 0.38, drop: 0.42, waist: 0.55 };

/** With every hand face up, so that all 32 cards can be read. */
export function measureOpen({ x, y, width, height }: Clearing): Measures {
  const own = Math.min(width * 0.15, height * 0.175);
  const held = Math.min(width * 0.125, height * 0.155);
  const tall = held * TALLNESS;
  const side = held * (1 + (OPEN_HAND.columns - 1) * OPEN_HAND.step);
  const handTop = y + height - own * TALLNESS * OPEN_HAND.waist;
  const farTop = y + 2 * PLATE.halfHeight;
  const [top, bottom] = [farTop + tall * OPEN_HAND.waist + held * 0.14, handTop - own * 0.2];
  const centre = { x: x + width / 2, y: (top + bottom) / 2 };
  const at = (right: number, down: number): Point => ({ x: centre.x + right, y: centre.y + down });

  const laid = Math.min(own, (bottom - top) / TALLNESS / 2.06, (width - 2 * side - MARGIN) / 3.2);
  const [up, aside, pileUp] = [laid * TALLNESS * 0.53, laid * 1.1, laid * TALLNESS * 0.78];
  const seat = (width - side) / 2;
  const sideTop = (-tall * (OPEN_HAND.drop + OPEN_HAND.waist)) / 2;
  const plate = Math.min(seat, width / 2 - PLATE.halfWidth * 0.8);
  return {
    centre,
    card: { own, laid, held, small: laid * 0.52 },
    hand: { x: centre.x, y: handTop + (own * TALLNESS) / 2, width: width * 0.8 },
    talon: at(-aside - laid * 0.48, 0),
    laid: { [NEAR]: at(0, up), [LEFT]: at(-aside, 0), [FAR]: at(0, -up), [RIGHT]: at(aside, 0) },
    seats: {
      [NEAR]: { x: centre.x, y: handTop },
      [LEFT]: at(-seat, sideTop + tall / 2),
      [FAR]: { x: centre.x, y: farTop + tall / 2 },
      [RIGHT]: at(seat, sideTop + tall / 2),
    },
    piles: {
      [NEAR]: at(aside, pileUp),
      [LEFT]: at(-aside, pileUp),
      [FAR]: at(-aside, -pileUp),
      [RIGHT]: at(aside, -pileUp),
    },
    plates: {
      [NEAR]: { x: centre.x, y: handTop },
      [LEFT]: at(-plate, sideTop - PLATE.halfHeight),
      [FAR]: { x: centre.x, y: y + PLATE.halfHeight - 1 },
      [RIGHT]: at(plate, sideTop - PLATE.halfHeight),
    },
  };
}
