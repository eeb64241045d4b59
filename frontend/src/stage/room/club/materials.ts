import measures from "@assets/club/measures.json";
import {
  type Material,
  MeshStandardMaterial,
  NoBlending,
  ShaderMaterial,
  type Texture,
  Vector2,
} from "three";
import { addBakedLight } from "./baked-shader";
import { type Moods, moodsGlsl } from "./moods";
import type { Textures } from "./textures";

/** The size of one repeat of a texture, in the model's texture units: metres, for most parts. */
type Tile = number | readonly [number, number];

interface Finish {
  maps: string;
  tile: Tile;
  /** For colour that covers a whole part, centred on it, over a surface that repeats. */
  colourTile?: Tile;
  surfaceMaps?: string;
  turn?: number;
  centred?: boolean;
  /** Multiplies the colour, in linear terms. */
  tint?: readonly [number, number, number];
  /** How much darker it gets towards the walls. */
  dusk?: number;
  roughness?: number;
  metalness?: number;
  bumps?: number;
  gloss?: number;
  /** How much coloured light silk shows whatever its own colour. */
  sheen?: number;
  /** How much tufts shade each other. */
  pile?: number;
  /** A clear varnish over it mirrors the lamp and the room. */
  coated?: boolean;
  /** Whoever sits at the table shades it. */
  floor?: boolean;
  /** The bake leaves the lamp's beam off these, for the client to add with shadows. */
  underTheLamp?: boolean;
}

const FINISHES: Record<string, Finish> = {
  wood: { maps: "wood", tile: [1.1, 0.6] },
  lacquer: {
    maps: "wood",
    tile: [0.6, 0.3],
    tint: [0.85, 0.66, 0.75],
    roughness: 0.3,
    bumps: 0.35,
    gloss: 1.3,
    coated: true,
    underTheLamp: true,
  },
  parquet: {
    maps: "parquet",
    tile: 1.5,
    turn: Math.PI / 4,
    roughness: 0.7,
    gloss: 2,
    dusk: 0.36,
    floor: true,
  },
  damask: { maps: "damask", tile: [0.553, 0.83], gloss: 0.6, sheen: 1 },
  rug: {
    maps: "rug",
    tile: 0.3,
    colourTile: 2 * measures.RUG_RADIUS,
    centred: true,
    gloss: 0.1,
    pile: 0.55,
    tint: [1.3, 1.55, 1.45],
    floor: true,
  },
  baize: {
    maps: "baize",
    tile: 0.125,
    colourTile: 2 * measures.BAIZE_RADIUS,
    centred: true,
    gloss: 0.15,
    pile: 0.22,
    underTheLamp: true,
  },
  rail: { maps: "rail", tile: 1, roughness: 0.92, gloss: 0.55, underTheLamp: true },
  leather: { maps: "leather", tile: 0.22, underTheLamp: true },
  tufted: {
    maps: "tufted",
    tile: [2 * measures.TUFT_WIDTH, measures.HIDE_LENGTH],
    centred: true,
    underTheLamp: true,
  },
  plaster: { maps: "patina", tile: 0.7, tint: [1.1, 1.22, 1.5], roughness: 1.5 },
  glaze: { maps: "patina", tile: 1, tint: [0.7, 0.7, 0.7], roughness: 0.2, bumps: 0.3, gloss: 3 },
  delft: { maps: "delft", surfaceMaps: "patina", tile: 1, roughness: 0.3, bumps: 0.3 },
  spines: { maps: "spines", tile: 1 },
  brass: { maps: "patina", tile: 0.2, roughness: 0.8, metalness: 0.95, underTheLamp: true },
  gilt: { maps: "patina", tile: 0.2, roughness: 0.56, metalness: 0.95 },
  polished: { maps: "patina", tile: 0.3, roughness: 0.4, metalness: 1, bumps: 0.4, gloss: 1.2 },
  carving: { maps: "carving", tile: [4, 1], metalness: 0.85 },
};

/** The model's colours of light sources are fractions of this radiance. */
const FULL_GLOW = 8;

function tiled(source: Texture, tile: Tile, finish: Finish): Texture {
  const [width, height] = typeof tile === "number" ? [tile, tile] : tile;
  const texture = source.clone();
  texture.repeat.set(1 / width, 1 / height);
  texture.rotation = finish.turn ?? 0;
  if (finish.centred) texture.offset.set(finish.colourTile ? 0.5 : 0, 0.5);
  return texture;
}

function litMaterial(finish: Finish, textures: Textures, moods: Moods): Material {
  const material = new MeshStandardMaterial({
    map: tiled(textures(`${finish.maps}-colour`), finish.colourTile ?? finish.tile, finish),
    normalMap: tiled(textures(`${finish.surfaceMaps ?? finish.maps}-surface`), finish.tile, finish),
    normalScale: new Vector2().setScalar(finish.bumps ?? 1),
    roughness: finish.roughness ?? 1,
    metalness: finish.metalness ?? 0,
    vertexColors: true,
    dithering: true,
  });
  if (finish.tint) material.color.fromArray(finish.tint);
  // Three.js leaves out a define that is false.
  const { underTheLamp = false, coated = false, floor = false } = finish;
  material.defines = { ...material.defines, UNDER_THE_LAMP: underTheLamp, COATED: coated, FLOOR: floor };
  const uniforms = {
    ...moods,
    bakedLight: { value: textures("baked-light") },
    bakedDirection: { value: textures("baked-direction") },
    bakedShares: { value: textures("baked-shares") },
    gloss: { value: finish.gloss ?? 1 },
    sheen: { value: finish.sheen ?? 0 },
    dusk: { value: finish.dusk ?? 0 },
    pile: { value: finish.pile ?? 0 },
  };
  // As a property too, so that whatever counts or disposes of a material's textures finds them.
  Object.assign(material, { uniforms });
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    addBakedLight(shader);
  };
  return material;
}

function glowingMaterial(flickers: boolean, moods: Moods): Material {
  return new ShaderMaterial({
    uniforms: { ...moods, flickers: { value: Number(flickers) } },
    vertexColors: true,
    blending: NoBlending,
    vertexShader: /* glsl */ `
      uniform float flickers;
      centroid varying vec3 vRadiance;
      ${moodsGlsl}
      void main() {
        vec4 spot = instanceMatrix * vec4(position, 1.0);
        vRadiance = color.rgb * ${FULL_GLOW}.0 * (1.0 + flickers * flickerAt(spot.xyz));
        gl_Position = projectionMatrix * viewMatrix * spot;
      }`,
    fragmentShader: /* glsl */ `
      centroid varying vec3 vRadiance;
      void main() {
        // Alpha tells the bloom how strong a light this is.
        gl_FragColor = vec4(vRadiance, exp(-0.45 * vRadiance.r));
        #include <tonemapping_fragment>
        #include <colorspace_fragment>
      }`,
  });
}

export const isUnderTheLamp = (name: string): boolean => FINISHES[name]?.underTheLamp ?? false;

export function createMaterial(name: string, textures: Textures, moods: Moods): Material {
  if (name === "glow" || name === "silk") return glowingMaterial(name === "silk", moods);
  if (!(name in FINISHES)) throw new Error(`The club's model names an unknown material: ${name}`);
  return litMaterial(FINISHES[name], textures, moods);
}
