import type { GameKind } from "../net/game";
import { VARIANTS } from "../net/rulebook";
import type { Place } from "./places";

/** Where the 32 cards are, by place as the viewer sees it. Cards not named here lie in the stock. */
export interface Tableau {
  /** Who is shuffling and dealing right now. */
  readonly dealer: Place | null;
  /** The dealer only shuffles, and then keeps the deck. */
  readonly holdsDeal: boolean;
  /** The viewer's cards, left to right. */
  readonly own: readonly string[];
  /** Each place's cards, where all lie face up. */
  readonly open: readonly (readonly string[])[] | null;
  /** How many cards each place holds. */
  readonly held: readonly number[];
  /** The face-up card on each place's rest. */
  readonly laid: readonly (string | null)[];
  /** How many cards each place has won. */
  readonly won: readonly number[];
  /** In Klaberjass the undealt cards stay on the table, with the turned card and the shown bottom card. */
  readonly stock: { readonly turned: string | null; readonly bottom: string | null } | null;
  /** The card turned for trump from a spare deck, while it is on offer. It is none of the 32. */
  readonly spare: string | null;
  /** Nobody would play on it, so another suit must be named. */
  readonly spareRefused: boolean;
  readonly winning: Place | null;
  readonly toMove: Place | null;
  readonly trump: string | null;
  /** The cards that the viewer may play now, or null when it is no time to play one. */
  readonly playable: readonly string[] | null;
}

export const EMPTY_TABLEAU: Tableau = {
  dealer: null,
  holdsDeal: false,
  own: [],
  open: null,
  held: [0, 0, 0, 0],
  laid: [null, null, null, null],
  won: [0, 0, 0, 0],
  stock: null,
  spare: null,
  spareRefused: false,
  winning: null,
  toMove: null,
  trump: null,
  playable: null,
};

/** Whose eyes the table is seen through. It is turned so that their seat is the near place. */
export interface Viewpoint {
  /** None for someone who only looks on. */
  readonly seat?: number;
  /** Where such a person looks from: a newcomer has a chair before they have cards. */
  readonly chair?: number;
  readonly game: GameKind;
}

export const nearSeat = ({ seat, chair }: Viewpoint): number => seat ?? chair ?? 0;

/** Two players sit opposite each other. */
const stride = ({ game }: Viewpoint) => 4 / VARIANTS[game].seats;

export const placeOf = (seat: number, viewer: Viewpoint): Place =>
  (((seat - nearSeat(viewer) + 4) * stride(viewer)) % 4) as Place;

/** Null for an empty chair. */
export const seatAt = (place: Place, viewer: Viewpoint): number | null =>
  place % stride(viewer) ? null : (place / stride(viewer) + nearSeat(viewer)) % (4 / stride(viewer));
