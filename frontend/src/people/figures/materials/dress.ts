import { Color, DoubleSide, type Material, type Texture } from "three";
import type { Livery } from "../cast";
import { type Shading, type Signals, shaded } from "./shading";

const CLOTH: Shading = {
  name: "cloth",
  declarations: /* glsl */ `
    uniform sampler2D weave; // normal x and y, metal thread
    uniform vec3 dye, lining, thread;
  `,
  surface: /* glsl */ `
    vec3 woven = texture2D(weave, vPlace).rgb;
    float stitched = gl_FrontFacing ? saturate(woven.z * 1.04 - 0.04) : 0.0;
    normal = bumped(normal, woven.xy, gl_FrontFacing ? 1.0 : 0.0);
    // Fibres catch the light where the cloth turns away.
    float nap = pow(1.0 - saturate(dot(normal, normalize(vViewPosition))), 2.5);
    vec3 fabric = diffuseColor.rgb * (gl_FrontFacing ? dye : lining);
    fabric = mix(fabric * 0.9, min(fabric * 2.0 + 0.02, 0.85), nap);
    diffuseColor.rgb = mix(fabric, thread, stitched);
    // Silk, being smooth, also shines in its own colour.
    metalnessFactor = mix(saturate(0.8 - roughnessFactor), 0.6, stitched);
    roughnessFactor = mix(roughnessFactor, 0.45, stitched);
    if (!gl_FrontFacing) openness = 0.45;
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
};

/** A robot's face: black glass over a matrix of lights. Its texture space is 0.2 m across. */
const VISOR: Shading = {
  name: "visor",
  declarations: /* glsl */ `
    uniform vec2 gaze;
    uniform float blink;

    // Millimetres outside one eye, which is an oval between two lids.
    float outsideEye(vec2 at) {
      float open = 1.0 - blink;
      float oval = (length(at / vec2(17.0, 13.0)) - 1.0) * 13.0;
      float upper = at.y - mix(-2.5, 10.0 + 0.06 * at.x, open);
      float lower = mix(-4.5, -7.5 - 0.008 * at.x * at.x, open) - at.y;
      return max(oval, max(upper, lower));
    }
  `,
  surface: /* glsl */ `
    vec2 face = (vPlace - 0.5) * vec2(200.0, -200.0);
    vec2 at = face - gaze * vec2(20.0, 18.0);
    float side = sign(at.x);
    at.x = abs(at.x) - 29.0;
    float outside = outsideEye(at);
    float pixel = max(length(fwidth(face)) * 0.6, 0.5);
    float lit = smoothstep(pixel, -pixel, outside);
    float fromPupil = length(at - vec2(side, 1.0) * gaze * vec2(12.0, 7.0) - vec2(0.0, 1.0));
    float core = smoothstep(6.0 + pixel, 6.0 - pixel, fromPupil);
    float diodes = mix(smoothstep(0.62, 0.25, length(fract(face / 2.0) - 0.5)) * 1.2 + 0.3, 1.0, smoothstep(0.5, 0.9, pixel));
    float halo = exp(-max(outside, 0.0) / 4.5) * 0.13;
    totalEmissiveRadiance += (mix(beam * 1.1, beam * 0.8 + 0.75, core) * lit + beam * halo) * diodes;
    openness = 1.0;
  `,
};

export function cloth(signals: Signals, weave: Texture, livery: Livery): Material {
  const colours = {
    dye: new Color(livery.cloth),
    lining: new Color(livery.lining),
    thread: new Color(livery.thread),
  };
  const parameters = { vertexColors: true, side: DoubleSide, roughness: livery.clothRoughness };
  return shaded(CLOTH, signals, { weave, ...colours }, parameters);
}

export function solid(signals: Signals, livery: Livery): Material {
  const colours = { trim: new Color(livery.trim), enamel: new Color(livery.enamel) };
  return shaded(SOLID, signals, colours, { vertexColors: true });
}

export function visor(signals: Signals): Material {
  return shaded(VISOR, signals, {}, { color: 0x050608, roughness: 0.14 });
}
