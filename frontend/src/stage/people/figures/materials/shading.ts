import {
  type Color,
  type IUniform,
  MeshStandardMaterial,
  type MeshStandardMaterialParameters,
  type Vector2,
} from "three";
import { LAMP } from "../../../room/layout";

/** What changes while a figure lives. All its materials share these uniforms. */
export interface Signals {
  readonly beam: IUniform<Color>;
  readonly handGlow: IUniform<number>;
  readonly blink: IUniform<number>;
  /** Smile and thought. */
  readonly expression: IUniform<Vector2>;
  /** Yaw and pitch in radians. */
  readonly gaze: IUniform<Vector2>;
}

/** GLSL that turns the standard material into one kind of surface. */
export interface Shading {
  readonly name: string;
  readonly vertexDeclarations?: string;
  readonly vertex?: string;
  readonly declarations?: string;
  /** May change diffuseColor, normal, roughnessFactor, metalnessFactor, emitted light and `openness`. */
  readonly surface: string;
  /** Replaces the response to one lamp. */
  readonly light?: string;
  /** May add to `reflectedLight`, given `toLamp` and `LAMP_GLOW`. */
  readonly ambient?: string;
}

const COMMON = /* glsl */ `
  varying vec2 vPlace;
  varying vec3 vLight; // openness to the room, own glow, share of the hand's glow
`;

const DECLARATIONS = /* glsl */ `
  const vec3 LAMP_GLOW = vec3(0.62, 0.54, 0.48);
  uniform vec3 beam;
  uniform float handGlow;

  // The ways in which the texture's u and v grow, and the normal.
  mat3 surfaceFrame(vec3 normal) {
    vec3 across = cross(dFdy(-vViewPosition), normal);
    vec3 along = cross(normal, dFdx(-vViewPosition));
    vec2 dx = dFdx(vPlace), dy = dFdy(vPlace);
    vec3 u = across * dx.x + along * dy.x, v = across * dx.y + along * dy.y;
    return mat3(u / max(length(u), 1e-18), v / max(length(v), 1e-18), normal);
  }

  vec3 bumped(vec3 normal, vec2 relief, float strength) {
    return normalize(surfaceFrame(normal) * vec3((relief * 2.0 - 1.0) * strength, 1.0));
  }
`;

const HAND_GLOW = /* glsl */ `
  float rim = 1.0 - saturate(dot(normal, normalize(vViewPosition)));
  float charge = handGlow * vLight.z;
  // The surface takes on the beam's colour too, or the lamp would wash the glow out.
  diffuseColor.rgb *= mix(vec3(1.0), beam * 0.7 + 0.12, charge * 0.85);
  totalEmissiveRadiance += beam * charge * (0.14 + 1.6 * rim * rim);
`;

// Lamps other than the one over the table cast no shadows, so baked occlusion dims them a little too.
const OCCLUSION = /* glsl */ `
  reflectedLight.indirectDiffuse *= openness;
  // The lamp's rim and the lit table are broad sources that the room's few lamps stand in for too weakly.
  vec3 room = mix(iblIrradiance, vec3(dot(iblIrradiance, vec3(0.3, 0.6, 0.1))), 0.6);
  vec3 toLamp = normalize((viewMatrix * vec4(0.0, ${LAMP.rimHeight}, 0.0, 1.0)).xyz + vViewPosition);
  float towardsLamp = saturate(dot(normal, toLamp) * 0.75 + 0.25);
  // Lower down, the lamp's own beam takes over.
  float height = cameraPosition.y - dot(viewMatrix[1].xyz, vViewPosition);
  vec3 fill = LAMP_GLOW * towardsLamp * towardsLamp * smoothstep(0.75, 1.25, height) + room * 0.55;
  // The player's own palm faces away from the lamp, and is lit by what their chest throws back.
  float near = (1.0 - smoothstep(0.55, 0.75, length(vViewPosition))) * (1.0 - smoothstep(-0.3, 0.5, dot(normal, toLamp)));
  float facingChest = saturate(dot(normal, normalize(geometryViewDir + vec3(0.5, 0.4, 0.0))) * 0.8 + 0.2);
  fill += vec3(1.3, 1.3, 1.28) * near * facingChest;
  reflectedLight.indirectDiffuse += fill * openness * BRDF_Lambert(material.diffuseContribution);
  reflectedLight.indirectSpecular *= openness;
  reflectedLight.directDiffuse *= mix(0.45, 1.0, openness);
  reflectedLight.directSpecular *= smoothstep(0.0, 0.7, openness);
`;

function lightFunction(body: string): string {
  return /* glsl */ `
    void figureLight(
      const in IncidentLight light, const in vec3 position, const in vec3 normal, const in vec3 toEye,
      const in vec3 coatNormal, const in PhysicalMaterial material, inout ReflectedLight reflected
    ) { ${body} }
    #undef RE_Direct
    #define RE_Direct figureLight
  `;
}

function after(source: string, chunk: string, ...additions: (string | undefined)[]): string {
  const include = `#include <${chunk}>`;
  if (!source.includes(include)) throw new Error(`Three.js's standard shader no longer has ${include}`);
  return source.replace(include, [include, ...additions].join("\n"));
}

export function shaded(
  shading: Shading,
  signals: Signals,
  uniforms: Record<string, unknown>,
  parameters: MeshStandardMaterialParameters = {},
): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ name: shading.name, ...parameters });
  material.customProgramCacheKey = () => `figure-${shading.name}`;
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, signals);
    for (const [name, value] of Object.entries(uniforms)) shader.uniforms[name] = { value };

    let vertex = after(
      shader.vertexShader,
      "common",
      COMMON,
      "attribute vec3 _light;",
      shading.vertexDeclarations,
    );
    vertex = after(vertex, "begin_vertex", "vPlace = uv; vLight = _light;", shading.vertex);
    shader.vertexShader = vertex;

    const light = shading.light && lightFunction(shading.light);
    let fragment = shader.fragmentShader;
    fragment = after(
      fragment,
      "lights_physical_pars_fragment",
      COMMON,
      DECLARATIONS,
      shading.declarations,
      light,
    );
    fragment = after(
      fragment,
      "emissivemap_fragment",
      "float openness = vLight.x;",
      shading.surface,
      HAND_GLOW,
    );
    shader.fragmentShader = after(fragment, "aomap_fragment", OCCLUSION, shading.ambient);
  };
  return material;
}
