import { Color, Vector2 } from "three";
import { PLACES } from "../../../pacing/places";

/** The uniforms through which the baked light still changes. Both are indexed by the wall's place. */
export const createMoods = () => ({
  /** How much brighter or dimmer than baked each of the wall's two sconces burns. */
  sconceFlicker: { value: PLACES.map(() => new Vector2()) },
  screenGlow: { value: PLACES.map(() => new Color(0)) },
});
export type Moods = ReturnType<typeof createMoods>;

export const moodsGlsl = /* glsl */ `
  uniform vec2 sconceFlicker[4];
  uniform vec3 screenGlow[4];

  int nearestWall(vec3 spot) {
    if (abs(spot.z) > abs(spot.x)) return spot.z > 0.0 ? 0 : 2;
    return spot.x < 0.0 ? 1 : 3;
  }

  float alongWall(vec3 spot) {
    return abs(spot.z) > abs(spot.x) ? spot.x : spot.z;
  }

  // Gone before the corner, where the next screen's colour takes over.
  vec3 screenGlowAt(vec3 spot) {
    float reach = max(abs(spot.x), abs(spot.z)) * 0.7;
    return screenGlow[nearestWall(spot)] * (1.0 - smoothstep(0.5, 1.0, abs(alongWall(spot)) / (reach + 0.01)));
  }

  float flickerAt(vec3 spot) {
    vec2 pair = sconceFlicker[nearestWall(spot)];
    return mix(pair.x, pair.y, smoothstep(-0.6, 0.6, alongWall(spot)));
  }`;
