// Generated from the server's models by scripts/message_types.py. Do not edit.

export type SheetMessage = SheetView | SheetChange;

export interface SheetView {
  title: string;
  /**
   * @minItems 4
   * @maxItems 4
   */
  names: [string, string, string, string];
  rules: HouseRules;
  sheet: Sheet;
  is_locked: boolean;
}
/**
 * A field's metadata gives the rest of its `HouseRule`.
 */
export interface HouseRules {
  trumping: "amsterdam" | "rotterdam" | "rotterdam-no-undertrump";
  under_partner: boolean;
  trump: "named" | "turned" | "free";
  length: "target" | "boom";
  kraken: boolean;
  schoppen_dubbel: boolean;
  roem_in_hand: boolean;
  low_fours: boolean;
  signals: boolean;
  sequences: "best" | "all";
}
export interface Sheet {
  hands: (WrittenHand | null)[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  confirmed: [boolean, boolean];
}
export interface WrittenHand {
  players: number;
  points: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  roem: [number, number];
  pit: number | null;
  kraak: number;
  spades: boolean;
}
export interface SheetChange {
  change: WriteHand | Confirm;
}
export interface WriteHand {
  type: "hand";
  number: number;
  hand: WrittenHand | null;
  replacing: WrittenHand | null;
}
export interface Confirm {
  type: "confirm";
  side: number;
  totals: Totals;
}
export interface Totals {
  /**
   * @minItems 2
   * @maxItems 2
   */
  points: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  roem: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  marsen: [number, number];
}
