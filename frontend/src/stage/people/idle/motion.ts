/** The joints that captured motion drives, in the order of the model and of imported clips. */
export const LUMBAR = 0;
export const CHEST = 1;
export const NECK = 2;
export const HEAD = 3;
export const COLLAR_LEFT = 4;
export const COLLAR_RIGHT = 5;
export const CHANNELS = 18;

/** How somebody moves while they just sit. */
export interface IdleMotion {
  /** A rotation vector per joint, in radians about the sitter's left, up and ahead. */
  readonly turns: Float64Array;
  step(): void;
}
