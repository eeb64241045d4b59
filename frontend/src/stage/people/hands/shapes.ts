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

const OVER_RAIL = TABLE.railTop + 0.046;
const BEHIND_RAIL = TABLE.railTop + 0.006;
const BESIDE_BODY = 0.73;

/** In seat space: the heel of the hand on the rail, the fingers down on the baize. */
export const RESTING: Shape = {
  knuckle: [-0.181, 0.815, TABLE.railInnerRadius - 0.058],
  pointing: [0.58, -0.02, -0.81],
  palm: [0.07, -0.99, 0.08],
  thumb: [-29, 1, 4, 6, 2],
  index: [-16, 0, 10, 5, 2],
  middle: [3, 0, 6, 6, 3],
  ring: [9, 0, 9, 6, 3],
  pinky: [20, 0, 17, 9, 5],
  elbowFloor: BEHIND_RAIL,
};

/** In seat space: forearm and hand lie along the rail, where no card of the trick hides them. */
export const LEANING: Shape = {
  knuckle: [-0.012, 0.83, TABLE.railInnerRadius + 0.04],
  pointing: [0.98, 0.1, -0.15],
  palm: [0.12, -0.97, 0.2],
  thumb: [-24, 1, 4, 8, 4],
  index: [-14, 0, 8, 10, 5],
  middle: [3, 0, 10, 14, 6],
  ring: [9, 0, 14, 18, 8],
  pinky: [18, 0, 18, 20, 10],
  elbowFloor: TABLE.railTop,
};

/** In seat space: raised a little and opened towards the table. */
export const BEAMING: Shape = {
  knuckle: [-0.2, 0.925, TABLE.railInnerRadius - 0.07],
  pointing: [0.4, 0.46, -0.79],
  palm: [0.55, -0.83, 0],
  thumb: [-18, 0, 6, 6, 2],
  index: [-13, 0, -4, 0, 0],
  middle: [2, 0, 0, 4, 2],
  ring: [8, 0, 14, 26, 12],
  pinky: [17, 0, 16, 32, 14],
  elbowFloor: BEHIND_RAIL,
};

/** In the fan's space: the pivot is the origin and the hindmost card lies in z = 0. */
export const FULL_FAN: Shape = {
  knuckle: [-0.033, 0.021, -0.03],
  pointing: [0.53, 0.68, -0.51],
  palm: [0.61, 0.12, 0.78],
  thumb: [-2, 44, 18, 18, 0],
  index: [-15, 0, 13, 24, 12],
  middle: [3, 0, 15, 32, 16],
  ring: [13, 0, 22, 31, 16],
  pinky: [23, 0, 11, 28, 14],
  elbowFloor: BESIDE_BODY,
};

export const SINGLE_CARD: Shape = {
  knuckle: [-0.027, 0.041, -0.031],
  pointing: [0.54, 0.67, -0.51],
  palm: [0.63, 0.08, 0.77],
  thumb: [-5, 53, 24, 16, -5],
  index: [-15, 0, 10, 32, 16],
  middle: [3, 0, 12, 43, 21],
  ring: [12, 0, 21, 41, 21],
  pinky: [24, 0, 12, 36, 18],
  elbowFloor: BESIDE_BODY,
};

/** From the middle of the top of the deck: fingertips on it, the thumb against its near edge. */
export const RIFFLING: Shape = {
  knuckle: [-0.03, 0.067, 0.022],
  pointing: [0.52, 0.07, -0.85],
  palm: [0.09, -1, -0.03],
  thumb: [5, 0, 10, 11, 5],
  index: [-14, 0, 25, 21, 11],
  middle: [4, 0, 14, 31, 15],
  ring: [10, 0, 20, 28, 14],
  pinky: [19, 0, 17, 25, 13],
  elbowFloor: OVER_RAIL,
};

/** From the middle of the top of the deck: two fingertips on it, the others raised. */
export const PUSHING: Shape = {
  knuckle: [-0.014, 0.061, 0.05],
  pointing: [0.42, 0.06, -0.9],
  palm: [0.12, -0.99, -0.01],
  thumb: [-14, 2, 13, 9, 5],
  index: [-16, 0, 20, 9, 4],
  middle: [4, 0, 15, 9, 5],
  ring: [11, 0, 7, 16, 8],
  pinky: [19, 0, -3, 17, 9],
  elbowFloor: OVER_RAIL,
};
