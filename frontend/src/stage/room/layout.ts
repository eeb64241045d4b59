/** The club's measures, in metres. The origin is on the floor under the table; the viewer sits at +Z. */
import type { Place } from "../../pacing/places";

/** The turn about Y that carries the near place's furniture to `place`. */
export const yawOf = (place: Place): number => (-place * Math.PI) / 2;

export const TABLE = {
  top: 0.76,
  baizeRadius: 0.47,
  railInnerRadius: 0.53,
  radius: 0.62,
  railTop: 0.79,
} as const;

export const SEAT = { height: 0.48, hipsFromCentre: 0.88 } as const;

export const LAMP = { rimHeight: 1.56, rimRadius: 0.24 } as const;

export const CARD = { width: 0.066, height: 0.12, cornerRadius: 0.005, thickness: 0.0004 } as const;

/** The viewer's eye at rest. Angles are in degrees. */
export const EYE = { height: 1.27, fromCentre: 1.0, pitch: -18, verticalFov: 64 } as const;
