import { CustomBlending, OneFactor, SrcColorFactor, ZeroFactor } from "three";
import { createPass, type Pass } from "./pass";
import { AS_DRAWN, onlyWhere } from "./stencil";

const fragmentShader = /* glsl */ `
  varying vec2 vUv;
  void main() {
    float edge = smoothstep(0.2, 0.72, length((vUv - vec2(0.5, 0.56)) * vec2(1.05, 0.75)));
    gl_FragColor = vec4(1.0 - edge * vec3(0.5, 0.54, 0.57), 1.0);
  }`;

/** Darkens the edges. It also makes the canvas opaque again where lights have left their mark. */
export const createVignette = (): Pass =>
  createPass({
    fragmentShader,
    blending: CustomBlending,
    blendSrc: ZeroFactor,
    blendDst: SrcColorFactor,
    blendSrcAlpha: OneFactor,
    blendDstAlpha: ZeroFactor,
    ...onlyWhere(AS_DRAWN, "clear"),
  });
