/** The shapes of a left hand, before they are fitted to a figure. */
import { TABLE } from "../../room/layout";

type Triple = readonly [number, number, number];
/** Degrees from the relaxed hand: spread, roll, and the bend at each joint from the base outward. */
type Digit = readonly [number, number, number, number, number];

export interface Shape {
  /** Where the index finger's knuckle is, where the hand points and where its palm faces. */
  knuckle: Triple;
  pointing: Triple;
  palm: Triple;
  thumb: Digit;
  index: Digit;
  middle: Digit;
  ring: Digit;
  pinky: Digit;
  elbowFloor: number;
}

const OVER_RAIL = TABLE.railTop + 0.055;
const BESIDE_BODY = 0.74;

/** In seat space: the heel of the hand on the rail, the fingers down on the baize. */
export const RESTING: Shape = {
  knuckle: [-0.2, 0.83, 0.445],
  pointing: [0.5, 0.02, -0.86],
  palm: [0.22, -1, 0.1],
  thumb: [0, 0, 0, 0, 0],
  index: [0, 0, 10, 15, 5],
  middle: [0, 0, 10, 15, 5],
  ring: [0, 0, 10, 15, 5],
  pinky: [0, 0, 10, 15, 5],
  elbowFloor: OVER_RAIL,
};

/** In seat space: raised a little and opened towards the table. */
export const BEAMING: Shape = {
  knuckle: [-0.21, 0.905, 0.45],
  pointing: [0.42, 0.38, -0.82],
  palm: [0.6, -0.8, 0],
  thumb: [0, 0, -8, 0, -5],
  index: [0, 0, -8, 0, 0],
  middle: [0, 0, 2, 8, 2],
  ring: [0, 0, 10, 22, 8],
  pinky: [0, 0, 10, 26, 10],
  elbowFloor: OVER_RAIL,
};

/** In the fan's space: the pivot is the origin and the hindmost card lies in z = 0. */
export const FULL_FAN: Shape = {
  knuckle: [-0.035, 0.035, -0.035],
  pointing: [0.7, 0.5, -0.5],
  palm: [0.5, 0, 0.8],
  thumb: [0, 0, 0, 0, 0],
  index: [0, 0, 10, 15, 5],
  middle: [0, 0, 10, 15, 5],
  ring: [0, 0, 10, 15, 5],
  pinky: [0, 0, 10, 15, 5],
  elbowFloor: BESIDE_BODY,
};

export const SINGLE_CARD: Shape = { ...FULL_FAN };

/** From the middle of the top of the deck: fingertips on it, the thumb against its near edge. */
export const RIFFLING: Shape = {
  knuckle: [-0.065, 0.068, 0.03],
  pointing: [0.45, -0.05, -0.9],
  palm: [0.1, -1, 0],
  thumb: [0, 0, 0, 0, 0],
  index: [0, 0, 15, 25, 10],
  middle: [0, 0, 15, 25, 10],
  ring: [0, 0, 15, 25, 10],
  pinky: [0, 0, 15, 25, 10],
  elbowFloor: OVER_RAIL,
};

/** From the middle of the top of the deck: two fingertips on it, the others raised. */
export const PUSHING: Shape = {
  knuckle: [-0.035, 0.058, 0.06],
  pointing: [0.5, 0, -0.86],
  palm: [0.1, -1, 0],
  thumb: [0, 0, 0, 0, 0],
  index: [0, 0, 15, 15, 0],
  middle: [0, 0, 15, 15, 0],
  ring: [0, 0, 0, 20, 10],
  pinky: [0, 0, -5, 20, 10],
  elbowFloor: OVER_RAIL,
};
