import type { Attitude } from "./body/posture";
import type { Leans } from "./body/spine";
import type { FigureName } from "./figures";

/** What sets one figure's sitting apart. */
export interface Manner {
  /** How much of the captured motion it shows. */
  liveliness: number;
  /** Half the distance between its feet, in metres. */
  stance: number;
  /** How far forward it sits in its chair, in metres. */
  drawnUp: number;
  /** Its free forearm lies along the rail, where otherwise only the hand rests. */
  onForearm: boolean;
  leans: Leans;
  attitudes: readonly Attitude[];
}

const WOMAN: Manner = {
  liveliness: 0.9,
  stance: 0.065,
  drawnUp: 0.105,
  onForearm: true,
  leans: { idle: 2, toMove: 12, dealing: -1 },
  attitudes: [
    { lean: 1, side: 8, twist: 14, tilt: -5 },
    { lean: -1, side: 4, twist: 17, tilt: 5 },
    { lean: 2, side: 10, twist: 10, tilt: 2 },
  ],
};

const MAN: Manner = {
  liveliness: 1,
  stance: 0.16,
  drawnUp: 0.08,
  onForearm: true,
  leans: { idle: 2, toMove: 12, dealing: 0 },
  attitudes: [
    { lean: 1, side: 6, twist: 12, tilt: -2 },
    { lean: -2, side: 3, twist: 15, tilt: 3 },
    { lean: 2, side: 7, twist: 7, tilt: 1 },
  ],
};

/** With their hats and collars, the robots would loom if they came as far forward as people do. */
const WIZARD: Manner = {
  liveliness: 0.8,
  stance: 0.14,
  drawnUp: 0,
  onForearm: false,
  leans: { idle: -7, toMove: 5, dealing: 4 },
  attitudes: [
    { lean: 0, side: 2, twist: 3, tilt: -3 },
    { lean: 0, side: -1, twist: 0, tilt: 3 },
  ],
};

export const MANNERS: Record<FigureName, Manner> = {
  guest: MAN,
  "black-curls": WOMAN,
  "silver-beard": { ...MAN, liveliness: 0.8 },
  "silver-bob": { ...WOMAN, liveliness: 0.8 },
  moustache: MAN,
  "copper-waves": WOMAN,
  "cheng-yi": WOMAN,
  "tesla-mars": WIZARD,
  "tesla-volt": { ...WIZARD, liveliness: 0.7, stance: 0.13, attitudes: [...WIZARD.attitudes].reverse() },
};

/** The viewer's eye and fan stay where they are, so their unseen trunk keeps back and the wrist straight. */
export const AS_VIEWER: Omit<Manner, "liveliness" | "stance"> = {
  drawnUp: 0,
  onForearm: false,
  leans: { idle: -2, toMove: -1, dealing: -2 },
  attitudes: [{ lean: 0, side: 0, twist: 0, tilt: 0 }],
};
