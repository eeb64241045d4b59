import { Color, Vector2, Vector3 } from "three";
import { PLACES } from "../../../pacing/places";
import { SEAT, yawOf } from "../layout";

/** The uniforms through which the baked light still changes. All are indexed by place. */
export const createMoods = () => ({
  /** How much brighter or dimmer than baked each of the wall's two sconces burns. */
  sconceFlicker: { value: PLACES.map(() => new Vector2()) },
  screenGlow: { value: PLACES.map(() => new Color(0)) },
  /** Where on the floor someone sits, as x and z, and 1 if anyone does. */
  sitters: {
    value: PLACES.map((place) =>
      new Vector3(Math.sin(yawOf(place)), Math.cos(yawOf(place)), 0).multiplyScalar(SEAT.hipsFromCentre),
    ),
  },
});
export type Moods = ReturnType<typeof createMoods>;

export const moodsGlsl = /* glsl */ `
  uniform vec2 sconceFlicker[4];
  uniform vec3 screenGlow[4], sitters[4];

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

  // A body keeps the room's own light from the floor about its chair.
  float opennessAt(vec3 spot) {
    float open = 1.0;
    for (int place = 0; place < 4; place++) {
      open *= 1.0 - 0.6 * sitters[place].z * (1.0 - smoothstep(0.3, 0.95, distance(spot.xz, sitters[place].xy)));
    }
    return open;
  }

  float flickerAt(vec3 spot) {
    vec2 pair = sconceFlicker[nearestWall(spot)];
    return mix(pair.x, pair.y, smoothstep(-0.6, 0.6, alongWall(spot)));
  }`;
