import {
  BufferGeometry,
  Camera,
  Float32BufferAttribute,
  Mesh,
  NoBlending,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from "three";

export const passCamera = new Camera();

const triangle = new BufferGeometry();
triangle.setAttribute("position", new Float32BufferAttribute([-1, -1, 0, 3, -1, 0, -1, 3, 0], 3));

const vertexShader = /* glsl */ `
  varying vec2 vUv;
  void main() {
    vUv = position.xy * 0.5 + 0.5;
    gl_Position = vec4(position, 1.0);
  }`;

export type Pass = Mesh<BufferGeometry, ShaderMaterial>;

/** A fragment shader over the whole target. */
export function createPass(parameters: ShaderMaterialParameters): Pass {
  const material = new ShaderMaterial({
    vertexShader,
    blending: NoBlending,
    depthTest: false,
    depthWrite: false,
    toneMapped: false,
    ...parameters,
  });
  const pass = new Mesh(triangle, material);
  pass.frustumCulled = false;
  return pass;
}
