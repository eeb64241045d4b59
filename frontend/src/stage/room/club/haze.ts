import {
  BufferGeometry,
  CustomBlending,
  CylinderGeometry,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  MathUtils,
  Mesh,
  OneFactor,
  OneMinusSrcColorFactor,
  Points,
  ShaderMaterial,
  Vector4,
  type WebGLRenderer,
  ZeroFactor,
} from "three";
import { LAMP, TABLE } from "../layout";
import { AS_DRAWN, onlyWhere } from "../picture/stencil";

const CONE_FOOT = { height: TABLE.railTop + 0.04, radius: TABLE.baizeRadius };
/** Dust stays above this height, which is well over the hands and the fans they hold. */
const DUST_FLOOR = 1.2;
export const DUST_DRIFT = 0.03;
const MOTES = 80;

/** Lightens what is behind it, but not the cards, and leaves the bloom's marks in alpha alone. */
const veil = {
  transparent: true,
  depthWrite: false,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcColorFactor,
  blendSrcAlpha: ZeroFactor,
  blendDstAlpha: OneFactor,
  ...onlyWhere(AS_DRAWN, "clear"),
} as const;

type Clock = { value: number };

function cone(time: Clock): Mesh {
  const height = LAMP.rimHeight - CONE_FOOT.height;
  const geometry = new CylinderGeometry(LAMP.rimRadius - 0.005, CONE_FOOT.radius, height, 64, 4, true);
  geometry.translate(0, CONE_FOOT.height + height / 2, 0);
  const material = new ShaderMaterial({
    ...veil,
    side: DoubleSide,
    forceSinglePass: true,
    uniforms: { time },
    vertexShader: /* glsl */ `
      varying vec3 vSpot, vNormal;
      varying float vHeight;
      void main() {
        vSpot = position;
        vNormal = normal;
        vHeight = uv.y;
        gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      #include <common>
      uniform float time;
      varying vec3 vSpot, vNormal;
      varying float vHeight;
      void main() {
        vec3 toEye = cameraPosition - vSpot;
        // Soft at the outline, and thinner in the middle, where the far player shows through.
        float facing = abs(dot(normalize(vNormal), normalize(toEye)));
        float depth = smoothstep(0.0, 0.5, facing) * (1.0 - 0.75 * smoothstep(0.45, 0.85, facing));
        float angle = atan(vSpot.x, vSpot.z);
        float rays = 1.0 + 0.3 * sin(angle * 16.0 + sin(angle * 5.0 + time * 0.11) * 2.0) + 0.2 * sin(angle * 37.0 - time * 0.07);
        float haze = depth * rays * vHeight * (0.55 + 0.45 * vHeight) * smoothstep(0.05, 0.35, length(toEye));
        float dither = (rand(gl_FragCoord.xy * 0.01) - 0.5) / 255.0;
        gl_FragColor = vec4(vec3(1.0, 0.76, 0.44) * haze * 0.2 + dither, 0.0);
      }`,
  });
  return new Mesh(geometry, material);
}

/** Where the motes hover, as x, y, z. They drift up to DUST_DRIFT from there along each axis. */
export function moteHomes(): number[] {
  MathUtils.seededRandom(7);
  return Array.from({ length: MOTES }, () => {
    const height = MathUtils.lerp(
      DUST_FLOOR + DUST_DRIFT,
      LAMP.rimHeight - DUST_DRIFT,
      MathUtils.seededRandom(),
    );
    const coneRadius = MathUtils.mapLinear(
      height,
      LAMP.rimHeight,
      CONE_FOOT.height,
      LAMP.rimRadius,
      CONE_FOOT.radius,
    );
    const radius = (coneRadius - DUST_DRIFT * 2) * Math.sqrt(MathUtils.seededRandom());
    const angle = 2 * Math.PI * MathUtils.seededRandom();
    return [radius * Math.cos(angle), height, radius * Math.sin(angle)];
  }).flat();
}

function dust(time: Clock): Points {
  const geometry = new BufferGeometry().setAttribute("position", new Float32BufferAttribute(moteHomes(), 3));
  const viewport = { value: new Vector4() };
  const material = new ShaderMaterial({
    ...veil,
    uniforms: { time, viewport },
    vertexShader: /* glsl */ `
      uniform float time;
      uniform vec4 viewport;
      varying float vBrightness;
      void main() {
        vec3 whim = fract(position.zxy * 917.0);
        vec3 spot = position + ${DUST_DRIFT} * sin(time * (0.08 + 0.2 * whim) + whim.yzx * 40.0);
        gl_Position = projectionMatrix * viewMatrix * vec4(spot, 1.0);
        float pixels = mix(0.0009, 0.0022, whim.x * whim.x) * viewport.w * projectionMatrix[1][1] / gl_Position.w;
        gl_PointSize = clamp(pixels, 2.0, viewport.w * 0.007);
        float glint = 0.55 + 0.45 * sin(time * (0.4 + whim.z) + whim.y * 60.0);
        vBrightness = glint * min(pixels / 2.0, 1.0) * smoothstep(${DUST_FLOOR}, ${DUST_FLOOR + 0.15}, spot.y);
      }`,
    fragmentShader: /* glsl */ `
      varying float vBrightness;
      void main() {
        float disc = 1.0 - smoothstep(0.1, 0.55, length(gl_PointCoord - 0.5));
        gl_FragColor = vec4(vec3(1.0, 0.84, 0.58) * disc * vBrightness * 0.5, 0.0);
      }`,
  });
  const motes = new Points(geometry, material);
  motes.onBeforeRender = (renderer: WebGLRenderer) => void renderer.getCurrentViewport(viewport.value);
  return motes;
}

/** The lamp's cone of light and the dust in it. `time` is in seconds. */
export const createHaze = (time: Clock): Group => new Group().add(cone(time), dust(time));
