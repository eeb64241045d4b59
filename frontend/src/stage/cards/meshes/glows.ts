/** Soft light and shade around cards: the edge of each card in a fan, and the halos on the baize. */
import {
  CustomBlending,
  DoubleSide,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from "three";
import { CARD_OUTLINE, CARD_VERTEX } from "./material";

export const AURA_MARGIN = 0.007;

/** Colours are premultiplied, so one material can both add light and take it away. */
export const glow = (
  vertexShader: string,
  fragmentShader: string,
  more: ShaderMaterialParameters = {},
): ShaderMaterial =>
  new ShaderMaterial({
    vertexShader,
    fragmentShader,
    transparent: true,
    depthWrite: false,
    toneMapped: false,
    side: DoubleSide,
    forceSinglePass: true,
    ...more,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
  });

/** A shadow on the card behind, or a golden edge while it may be played. `look.w` is 1 in a fan. */
export const auraMaterial = (): ShaderMaterial =>
  glow(
    CARD_VERTEX,
    /* glsl */ `
      varying vec4 vLook;
      varying vec2 vSpot;
      ${CARD_OUTLINE}

      void main() {
        float away = outside(vSpot) / ${AURA_MARGIN};
        // It reaches a little under its own card, or the seam between the two would sparkle.
        if (away < -0.2) discard;
        float near = clamp(1.0 - away, 0.0, 1.0);
        float gold = max(vLook.z, 0.0) * smoothstep(0.55, 0.9, near);
        float shade = 0.42 * vLook.w * pow(near, 3.0);
        gl_FragColor = vec4(vec3(1.0, 0.74, 0.2) * gold, max(shade, 0.9 * gold));
      }
    `,
    { polygonOffset: true, polygonOffsetFactor: 0.3, polygonOffsetUnits: 8 },
  );

/** A pool of light on a unit square, in the instance's colour. */
export const haloMaterial = (): ShaderMaterial =>
  glow(
    /* glsl */ `
      varying vec2 vSpot;
      varying vec3 vTint;

      void main() {
        vSpot = position.xz * 2.0;
        vTint = instanceColor;
        gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
      }
    `,
    /* glsl */ `
      varying vec2 vSpot;
      varying vec3 vTint;

      void main() {
        float pool = pow(1.0 - smoothstep(0.15, 1.0, length(vSpot)), 1.4);
        gl_FragColor = vec4(vTint, 0.8 * vTint.r) * pool;
      }
    `,
  );
