/** All motion advances by this many seconds at a time, whatever the display's frame rate. */
export const STEP = 1 / 60;
