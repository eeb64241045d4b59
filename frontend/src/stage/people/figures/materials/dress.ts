import { Color, DoubleSide, type Material, type Texture } from "three";
import type { Livery } from "../cast";
import { type Shading, type Signals, shaded } from "./shading";

const CLOTH: Shading = {
  name: "cloth",
  declarations: /* glsl */ `
    uniform sampler2D weave; // normal x and y, thread
    uniform vec3 dye, lining, thread;
    uniform float nap, gleam;
  `,
  surface: /* glsl */ `
    vec3 woven = texture2D(weave, vPlace).rgb;
    float stitched = gl_FrontFacing ? saturate(woven.z * 1.04 - 0.04) : 0.0;
    normal = bumped(normal, woven.xy, gl_FrontFacing ? 1.0 : 0.0);
    // Fibres catch the light where the cloth turns away.
    float glancing = pow(1.0 - saturate(dot(normal, normalize(vViewPosition))), 2.0);
    vec3 fabric = diffuseColor.rgb * (gl_FrontFacing ? dye : lining);
    fabric = mix(fabric * (1.0 - nap), min(fabric * (1.5 + nap) + 0.008, 0.85), glancing);
    diffuseColor.rgb = mix(fabric, thread * sqrt(vColor.r), stitched);
    // Silk, being smooth, also shines in its own colour.
    metalnessFactor = mix(saturate(1.5 - 2.0 * roughnessFactor), 0.65, stitched * gleam);
    roughnessFactor = mix(roughnessFactor, 0.45, stitched * gleam);
    if (!gl_FrontFacing) openness = 0.45;
  `,
  // A pile has no surface to mirror white light, which would turn it grey.
  ambient: /* glsl */ `
    float mirrored = 1.0 - nap * 1.4 * (1.0 - stitched);
    reflectedLight.directSpecular *= mirrored;
    reflectedLight.indirectSpecular *= mirrored;
  `,
};

const SOLID: Shading = {
  name: "solid",
  vertexDeclarations: "attribute vec4 _finish; varying vec4 vFinish;",
  vertex: "vFinish = _finish;",
  declarations: /* glsl */ `
    varying vec4 vFinish; // roughness, metalness, trim, enamel
    uniform vec3 trim, enamel;
  `,
  surface: /* glsl */ `
    diffuseColor.rgb *= mix(mix(vec3(1.0), trim, vFinish.z), enamel, vFinish.w);
    roughnessFactor = vFinish.x;
    metalnessFactor = vFinish.y;
    totalEmissiveRadiance += beam * vLight.y;
  `,
  // Polish shows in what it mirrors: the room, and the lamp's broad rim.
  ambient: /* glsl */ `
    float lampInMirror = smoothstep(0.93 - roughnessFactor * 0.5, 0.99, dot(reflect(-geometryViewDir, normal), toLamp));
    reflectedLight.indirectSpecular *= 1.7;
    reflectedLight.indirectSpecular += LAMP_GLOW * lampInMirror * material.specularColorBlended * openness * 0.9;
  `,
};

/** A robot's face: black glass over a matrix of lights. Its texture space is 0.2 m across. */
const VISOR: Shading = {
  name: "visor",
  declarations: /* glsl */ `
    uniform vec2 gaze, expression;
    uniform float blink;
    uniform vec3 trim;

    // Millimetres outside one eye, which is an oval between two lids. A smile arches the lower lid, and
    // thought brings the upper one down at a slant, further on one side.
    float outsideEye(vec2 at, float side) {
      float open = 1.0 - blink;
      float brow = mix(14.0 - 0.08 * at.x, 6.5 - 3.5 * side + (0.14 + 0.14 * side) * at.x, expression.y);
      float cheek = mix(-8.5 - 0.014 * at.x * at.x, 5.0 - 0.04 * at.x * at.x, expression.x);
      float oval = (length(at / vec2(16.5, 15.0)) - 1.0) * 15.0;
      float upper = at.y - mix(-2.5, brow, open);
      float lower = mix(-4.5, cheek, open) - at.y;
      return max(oval, max(upper, lower));
    }
  `,
  surface: /* glsl */ `
    vec2 face = (vPlace - 0.5) * vec2(200.0, -200.0);
    vec2 at = face - gaze * vec2(20.0, 18.0);
    float side = sign(at.x);
    at.x = abs(at.x) - 30.0;
    float outside = outsideEye(at, side);
    float pixel = max(length(fwidth(face)) * 0.6, 0.5);
    float lit = 1.0 - smoothstep(-pixel, pixel, outside);
    float fromPupil = length(at - vec2(side, 1.0) * gaze * vec2(12.0, 7.0) - vec2(0.0, 1.0));
    float core = 1.0 - smoothstep(5.5 - pixel, 5.5 + pixel, fromPupil);
    core = mix(core, 0.45, expression.x);
    float diodes = mix(1.5 - smoothstep(0.25, 0.62, length(fract(face / 2.0) - 0.5)) * 1.2, 1.0, smoothstep(0.5, 0.9, pixel));
    float halo = exp(-max(outside, 0.0) / 3.0) * 0.05;
    totalEmissiveRadiance += (mix(beam * 0.6 + trim * trim * 0.22, beam * 0.5 + trim * 1.3, core) * lit + beam * halo) * diodes;
    openness = 1.0;
  `,
  // Glass should mirror the room's real lamps, rather than the points that stand in for them.
  ambient: /* glsl */ `
    float fromLamp = dot(reflect(-geometryViewDir, normal), toLamp);
    float lampRim = smoothstep(0.8, 0.86, fromLamp) * mix(1.0, 0.25, smoothstep(0.88, 0.93, fromLamp));
    reflectedLight.directSpecular *= 0.08;
    reflectedLight.indirectSpecular = reflectedLight.indirectSpecular * 3.0 + LAMP_GLOW * lampRim * 0.07;
  `,
};

export function cloth(signals: Signals, weave: Texture, livery: Livery): Material {
  const colours = {
    dye: new Color(livery.cloth),
    lining: new Color(livery.lining),
    thread: new Color(livery.thread),
  };
  const parameters = { vertexColors: true, side: DoubleSide, roughness: livery.clothRoughness };
  return shaded(CLOTH, signals, { weave, nap: livery.nap, gleam: livery.gleam, ...colours }, parameters);
}

export function solid(signals: Signals, livery: Livery): Material {
  const colours = { trim: new Color(livery.trim), enamel: new Color(livery.enamel) };
  return shaded(SOLID, signals, colours, { vertexColors: true });
}

export function visor(signals: Signals, livery: Livery): Material {
  return shaded(VISOR, signals, { trim: new Color(livery.trim) }, { color: 0x0c0f16, roughness: 0.14 });
}
