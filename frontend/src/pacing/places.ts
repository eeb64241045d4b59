/** Places at the table as the viewer sees them, clockwise from their own. */
export const NEAR = 0;
export const LEFT = 1;
export const FAR = 2;
export const RIGHT = 3;
export type Place = 0 | 1 | 2 | 3;
export const PLACES: readonly Place[] = [NEAR, LEFT, FAR, RIGHT];
