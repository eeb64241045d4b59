import measures from "@assets/club/measures.json";
import { ShaderChunk, type WebGLProgramParametersWithUniforms } from "three";
import { moodsGlsl } from "./moods";

const float = (value: number) => value.toFixed(4);

/** Where the room's reflection is captured. */
export const PROBE_HEIGHT = 1.1;

const varyings = /* glsl */ `
  centroid varying vec2 vChart;
  varying vec3 vSpot;
  varying vec2 vTurn;`;

const vertexOutputs = /* glsl */ `
  vChart = chart;
  vSpot = (instanceMatrix * vec4(position, 1.0)).xyz;
  vTurn = instanceMatrix[0].xz;`;

const declarations = /* glsl */ `
  uniform sampler2D bakedLight, bakedDirection, bakedShares;
  // Keeps some colour in the shadows, which the tone mapping would crush to black.
  const vec3 SHADOW_FILL = vec3(0.075, 0.06, 0.05);
  // Polish warms the lamp's highlight on leather and lacquer.
  const vec3 WAX = vec3(1.0, 0.8, 0.58);
  // How much of the room's own light is left, so that the lamp makes a pool. The sconces keep all of theirs.
  const float EVENING = 0.55;
  const vec3 BEAM = vec3(0.0, ${float(measures.BEAM_HEIGHT)}, 0.0);
  uniform float gloss, sheen, pile, dusk;
  ${moodsGlsl}

  vec3 decodeIrradiance(vec3 stored) {
    return ${float(measures.LIGHT_KNEE)} * stored * stored / max(1.0 - stored * stored, 0.05);
  }

  // The lamp's glowing bowl and rim, as seen along a ray.
  vec3 lampAlong(vec3 ray) {
    float reach = (${float(measures.LAMP_RIM_HEIGHT)} - vSpot.y) / max(ray.y, 1e-3);
    float off = length(vSpot.xz + ray.xz * reach) / ${float(measures.LAMP_RIM_RADIUS)};
    return vec3(34.0, 22.0, 10.0) * (1.0 - smoothstep(0.85, 1.2, off)) + vec3(5.0, 3.0, 1.2) * exp(-0.2 * off * off);
  }

  // Follows a reflection to the room's walls, so that floor and panels mirror what stands by them.
  vec3 towardsReflection(vec3 ray) {
    vec3 halfRoom = vec3(${float(measures.WALL_DISTANCE + 0.01)}, ${float(measures.CEILING_HEIGHT / 2 + 0.11)}, ${float(measures.WALL_DISTANCE + 0.01)});
    vec3 fromMiddle = vSpot - vec3(0.0, halfRoom.y - 0.01, 0.0);
    vec3 exits = (halfRoom - sign(ray) * fromMiddle) / max(abs(ray), 1e-4);
    return vSpot + ray * min(min(exits.x, exits.y), exits.z) - vec3(0.0, ${float(PROBE_HEIGHT)}, 0.0);
  }`;

/** One texture holds the normal's x and y, and the roughness. */
const surfaceMap = /* glsl */ `
  vec3 surface = texture2D(normalMap, vNormalMapUv).rgb;
  float roughnessFactor = min(roughness * surface.b, 1.0);
  diffuseColor.rgb *= 1.0 + pile * 2.0 * (surface.r + surface.g - 1.0);
  diffuseColor.rgb *= 1.0 - dusk * smoothstep(1.2, ${float(measures.WALL_DISTANCE)}, length(vSpot.xz));`;

const bumps = /* glsl */ `
  vec2 slope = (surface.rg * 2.0 - 256.0 / 255.0) * normalScale;
  normal = normalize(tbn * vec3(slope, sqrt(max(1.0 - dot(slope, slope), 0.01))));`;

/** Three's own lights reach only what stands under the lamp. */
const liveLights = /* glsl */ `
  #ifndef UNDER_THE_LAMP
    #undef RE_Direct
  #endif
  #include <lights_fragment_begin>`;

const bakedLights = /* glsl */ `
  vec3 shares = texture2D(bakedShares, vChart).rgb;
  vec3 baked = decodeIrradiance(texture2D(bakedLight, vChart).rgb) * (1.0 + shares.r * flickerAt(vSpot));
  // Deeper creases than the bake's few texels can hold; and no gilt burnt white beside a bulb.
  baked *= mix(0.55, 1.0, shares.b) / (1.0 + baked.r * metalnessFactor * 0.3);

  // The part of the light that comes from one side shows the bumps and makes a highlight.
  vec3 towards = texture2D(bakedDirection, vChart).rgb * 2.0 - 1.0;
  float focus = min(length(towards), 1.0);
  towards.xz = mat2(vTurn, -vTurn.y, vTurn.x) * towards.xz;
  #ifdef FLOOR
    // The beam's share of the baked light goes wherever a figure stands in its way.
    float beamed = saturate(dot(towards, normalize(BEAM - vSpot)));
    float reached = 1.0;
    #if defined(USE_SHADOWMAP) && NUM_SPOT_LIGHT_SHADOWS > 0
      reached = getShadow(spotShadowMap[0], spotLightShadows[0].shadowMapSize, 1.0, -0.0006, 5.0, vSpotLightCoord[0]);
    #endif
    baked *= mix(0.85 * EVENING * opennessAt(vSpot), mix(0.3, 1.7, reached), beamed);
  #else
    baked *= mix(EVENING, 1.0, shares.r) * (1.0 + 0.6 * sheen);
  #endif
  vec3 lightDirection = normalize(mat3(viewMatrix) * towards + nonPerturbedNormal * 0.02);
  float relief = saturate(dot(normal, lightDirection) + 0.15) / max(dot(nonPerturbedNormal, lightDirection) + 0.15, 0.15);
  vec3 focused = baked * focus * min(relief, 2.0);
  irradiance = baked * (1.0 - focus) + focused + SHADOW_FILL * shares.b;
  PhysicalMaterial broad = material;
  broad.roughness = max(material.roughness, 0.62 - 0.36 * focus);
  vec3 highlight = min(BRDF_GGX(lightDirection, geometryViewDir, normal, broad), 1.5);
  reflectedLight.directSpecular += gloss * focused * highlight;

  // Green damask would swallow red and gold, so screens and sconces also pick up the weave's sheen.
  vec3 glow = decodeIrradiance(shares.ggg) * screenGlowAt(vSpot) * (1.0 - metalnessFactor);
  glow += sheen * baked * shares.r * smoothstep(0.5, 7.0, baked.r) * vec3(0.7, 0.22, 0.0);
  reflectedLight.indirectDiffuse += glow * RECIPROCAL_PI * mix(diffuseColor.rgb, vec3(max3(diffuseColor.rgb)), 0.75 * sheen);

  vec3 mirrored = transformDirectionByInverseViewMatrix(reflect(-geometryViewDir, normal), viewMatrix);
  #ifdef USE_ENVMAP
    radiance = textureLod(envMap, towardsReflection(mirrored), roughnessToMip(material.roughness)).rgb;
    radiance *= gloss * envMapIntensity * shares.b * shares.b;
  #endif
  // Metal mirrors the lit surfaces close by, which the one reflection of the room does not hold.
  // They are stood in for by the baked light, broken into patches and strongest towards its source.
  float lobe = dot(reflect(-geometryViewDir, normal), lightDirection) * 0.5 + 0.5;
  float patches = 1.0 + 0.75 * sin(mirrored.x * 5.0 + mirrored.y * 3.0) * sin(mirrored.z * 4.0 - mirrored.y * 2.0 + 1.0);
  radiance += baked * metalnessFactor * patches * (0.07 + 0.36 * lobe * lobe * lobe);
  #ifdef UNDER_THE_LAMP
    reflectedLight.directDiffuse *= mix(0.45, 1.0, shares.b);
    reflectedLight.directSpecular = min(reflectedLight.directSpecular * WAX * gloss * shares.b, 2.5);
  #endif
  #ifdef COATED
    // Varnish lies smooth over the grain.
    vec3 glance = transformDirectionByInverseViewMatrix(reflect(-geometryViewDir, nonPerturbedNormal), viewMatrix);
    vec3 seen = lampAlong(glance) * step(${float(measures.TABLE_TOP - 0.01)}, vSpot.y);
    #ifdef USE_ENVMAP
      seen += textureLod(envMap, towardsReflection(glance), roughnessToMip(0.06)).rgb * shares.b;
    #endif
    totalEmissiveRadiance += seen * F_Schlick(0.04, 1.0, saturate(dot(nonPerturbedNormal, geometryViewDir)));
  #endif`;

/** With anti-aliasing, a sliver of a triangle is otherwise shaded outside itself, and sparkles. */
const sampledInside = (source: string) =>
  source.replace(/#include <((?:normal|color)_pars_\w+)>/g, (_, name: keyof typeof ShaderChunk) =>
    ShaderChunk[name].replaceAll("varying", "centroid varying"),
  );

/** Makes Three's standard material take its light from the baked maps. */
export function addBakedLight(shader: WebGLProgramParametersWithUniforms): void {
  shader.vertexShader = sampledInside(shader.vertexShader)
    .replace("#include <common>", `$& \n attribute vec2 chart; ${varyings}`)
    .replace("#include <begin_vertex>", `$& ${vertexOutputs}`);
  shader.fragmentShader = sampledInside(shader.fragmentShader)
    .replace("void main() {", `${varyings} ${declarations} \n $&`)
    .replace("#include <roughnessmap_fragment>", surfaceMap)
    .replace("#include <normal_fragment_maps>", bumps)
    .replace("#include <lights_fragment_begin>", liveLights)
    .replace("#include <lights_fragment_maps>", bakedLights);
}
