/** Who the figures are: their files under assets/built/figures/ and their colours. */

/** Who sits at a table for one, from the near place clockwise. */
export const HOUSE_CAST = ["guest", "tesla-mars", "cheng-yi", "tesla-volt"] as const;
export const FIGURE_NAMES = [
  ...HOUSE_CAST,
  "black-curls",
  "silver-beard",
  "silver-bob",
  "moustache",
  "copper-waves",
] as const;
export type FigureName = (typeof FIGURE_NAMES)[number];

export interface Livery {
  /** The beam, the glowing hand and a robot's lights. */
  readonly beam: number;
  /** Multiplies the cloth's own colour. */
  readonly cloth: number;
  readonly lining: number;
  readonly clothRoughness: number;
  /** How much darker the cloth is seen straight on than at its edges, from 0 to 1: velvet has the most. */
  readonly nap: number;
  readonly thread: number;
  /** 1 for metal thread, 0 for plain. */
  readonly gleam: number;
  readonly trim: number;
  readonly enamel: number;
}

export interface Character extends Livery {
  /** The stem of the names of its model and textures. */
  readonly files: string;
  /** All people share one relief map for their hands; this softens it. */
  readonly handRelief?: number;
}

const GOLD = 0xeab858;
const SILVER = 0xdfe5ee;

/** The guests' clothes have their colours in the model. */
const COTTON = {
  cloth: 0xe8e8e8,
  lining: 0x909090,
  clothRoughness: 0.9,
  nap: 0.15,
  thread: 0x3a2a18,
  gleam: 0,
  trim: GOLD,
  enamel: 0x000000,
};

export const CAST: Readonly<Record<FigureName, Character>> = {
  guest: { ...COTTON, files: "guest", beam: 0xffc15e, cloth: 0xe4e0cc },
  "black-curls": { ...COTTON, files: "black-curls", beam: 0xff8a6a, handRelief: 0.45 },
  "silver-beard": { ...COTTON, files: "silver-beard", beam: 0xd8e4ff },
  "silver-bob": { ...COTTON, files: "silver-bob", beam: 0xc98aff, nap: 0.35 },
  moustache: { ...COTTON, files: "moustache", beam: 0x6adcf0 },
  "copper-waves": { ...COTTON, files: "copper-waves", beam: 0xff8ac0, thread: 0x16244c, handRelief: 0.45 },
  "tesla-mars": {
    files: "tesla",
    beam: 0xff5230,
    cloth: 0x780e20,
    lining: 0x9a6218,
    clothRoughness: 0.8,
    nap: 0.6,
    thread: GOLD,
    gleam: 1,
    trim: GOLD,
    enamel: 0x8c0f1c,
  },
  "cheng-yi": {
    files: "cheng-yi",
    handRelief: 0.45,
    beam: 0x3fe0a0,
    cloth: 0x107a6c,
    lining: 0x0a4434,
    clothRoughness: 0.66,
    nap: 0.15,
    thread: GOLD,
    gleam: 1,
    trim: GOLD,
    enamel: 0x000000,
  },
  "tesla-volt": {
    files: "tesla",
    beam: 0x4aa8ff,
    cloth: 0x17348a,
    lining: 0x3c62c0,
    clothRoughness: 0.8,
    nap: 0.6,
    thread: SILVER,
    gleam: 1,
    trim: SILVER,
    enamel: 0x1a44a8,
  },
};

export const FIGURE_FILES = Object.fromEntries(
  FIGURE_NAMES.map((name) => [name, `${CAST[name].files}.glb`]),
) as Readonly<Record<FigureName, string>>;
