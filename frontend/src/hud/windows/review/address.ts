import type { WindowAddress } from "../../navigation";

/** Hands count from 1; null is the whole game. */
export const reviewAddress = (game: string, hand: number | null): WindowAddress =>
  hand === null ? `review/${game}` : `review/${game}/${hand}`;
