/** How long the cards need, in seconds at the normal tempo. The pacer waits; the choreography moves. */
export const FLIGHT_SECONDS = 0.65;
export const GATHER_SECONDS = 0.75;
/** All cards go to the dealer. */
export const COLLECT_SECONDS = 0.8;
/** From the shuffle to the last packet. */
export const DEALING_SECONDS = 4.6;
/** The same in Klaberjass. */
export const TWO_HANDED_DEALING_SECONDS = 3.3;
/** From the dealt packets up into the fans. */
export const PICK_UP_SECONDS = 1.1;
/** The seven of trumps and the turned card change places. */
export const SWAP_SECONDS = 1.3;

/** Seconds of the normal tempo in one real second. */
export const PACES = { calm: 0.65, normal: 1, quick: 1.7 } as const;
