/** The club's measures, in metres. The origin is on the floor under the table; the viewer sits at +Z. */
import type { Place } from "../../pacing/places";

export const TABLE = {
  top: 0.76,
  baizeRadius: 0.64,
  railInnerRadius: 0.7,
  radius: 0.79,
  railTop: 0.79,
} as const;

/** The side chairs stand past the table's middle, so that a mild lens has all three players in view. */
export const SEAT = { height: 0.48, hipsFromCentre: 1.05, sideDegrees: 115 } as const;

export const LAMP = { rimHeight: 1.465, rimRadius: 0.22 } as const;

export const CARD = { width: 0.066, height: 0.12, cornerRadius: 0.005, thickness: 0.0004 } as const;

/** The viewer's eye while they sit straight. */
export const EYE = { height: 1.46, fromCentre: 1.3 } as const;

const SEAT_TURNS = [0, SEAT.sideDegrees / 90, 2, 4 - SEAT.sideDegrees / 90];

/** The turn about Y of so many quarters, clockwise from the viewer. The walls are a quarter apart. */
export const yawOfQuarters = (turns: number): number => (-turns * Math.PI) / 2;

/** The turn about Y that carries the near place's furniture to `place`. */
export const yawOf = (place: Place): number => yawOfQuarters(SEAT_TURNS[place]);

/** The same for someone at `place`, of whoever sits `further` places on from them. */
export const yawFrom = (place: Place, further: number): number =>
  yawOf(((place + further) % 4) as Place) - yawOf(place);
