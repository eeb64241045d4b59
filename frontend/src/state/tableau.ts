import type { Place } from "../room/layout";

/** Where the 32 cards are, by place as the viewer sees it. Cards not named here lie in the stock. */
export interface Tableau {
  /** Who is shuffling and dealing right now. */
  readonly dealer: Place | null;
  /** The viewer's cards, left to right. */
  readonly own: readonly string[];
  /** How many cards each place holds. */
  readonly held: readonly number[];
  /** The face-up card on each place's rest. */
  readonly laid: readonly (string | null)[];
  /** How many cards each place has won. */
  readonly won: readonly number[];
  readonly winning: Place | null;
  readonly toMove: Place | null;
  readonly trump: string | null;
  /** The cards that the viewer may play now, or null when it is no time to play one. */
  readonly playable: readonly string[] | null;
}

export const EMPTY_TABLEAU: Tableau = {
  dealer: null,
  own: [],
  held: [0, 0, 0, 0],
  laid: [null, null, null, null],
  won: [0, 0, 0, 0],
  winning: null,
  toMove: null,
  trump: null,
  playable: null,
};

/** The table is turned so that the viewer's own seat is the near place. */
export const placeOf = (seat: number, viewer: number): Place => ((seat - viewer + 4) % 4) as Place;
export const seatAt = (place: Place, viewer: number): number => (place + viewer) % 4;
