import { DoubleSide, type Material, type Texture } from "three";
import { type Shading, type Signals, shaded } from "./shading";

const SKIN: Shading = {
  name: "skin",
  declarations: /* glsl */ `
    uniform sampler2D relief; // normal x and y, roughness
    uniform float reliefStrength, isFace;
    vec3 smoothNormal;
  `,
  surface: /* glsl */ `
    vec3 detail = texture2D(relief, vPlace).rgb;
    smoothNormal = normal;
    normal = bumped(normal, detail.xy, reliefStrength);
    roughnessFactor = detail.z;
    openness = sqrt(openness);
  `,
  // Light scatters under skin, red furthest: it wraps round the form and blurs small relief.
  light: /* glsl */ `
    const vec3 WRAP = vec3(0.32, 0.2, 0.17);
    float facing = dot(normal, light.direction);
    vec3 scattered = mix(vec3(facing), vec3(dot(smoothNormal, light.direction)), vec3(0.4, 0.2, 0.1));
    vec3 wrapped = pow(saturate((scattered + WRAP) / (1.0 + WRAP)), 1.0 + WRAP * 0.6);
    reflected.directDiffuse += light.color * wrapped * BRDF_Lambert(material.diffuseContribution) * 0.94;
    reflected.directSpecular += light.color * saturate(facing) * BRDF_GGX(light.direction, toEye, normal, material) * 0.9;
  `,
  // A face is modelled by the lamp: warm and dim where it turns away, with a sheen on brow, cheek and lip,
  // and an edge of light in the down along its outline.
  ambient: /* glsl */ `
    vec3 key = normalize(toLamp + viewMatrix[1].xyz * 0.5 - viewMatrix[0].xyz * 0.35 + geometryViewDir * 0.4);
    vec3 modelled = mix(vec3(0.6, 0.5, 0.48), vec3(0.95), smoothstep(0.05, 1.0, dot(smoothNormal, key)));
    reflectedLight.indirectDiffuse *= mix(vec3(1.0), modelled, isFace);
    reflectedLight.directDiffuse *= mix(vec3(1.0), modelled * 0.6 + 0.3, isFace);
    float sheen = pow(saturate(dot(normal, normalize(key + geometryViewDir))), 9.0 / (roughnessFactor * roughnessFactor));
    float outline = pow(1.0 - saturate(dot(smoothNormal, geometryViewDir)), 4.0) * smoothstep(-0.5, 0.4, dot(smoothNormal, viewMatrix[1].xyz));
    reflectedLight.indirectSpecular += LAMP_GLOW * isFace * openness * (sheen * 0.026 / roughnessFactor + outline * vec3(0.3, 0.2, 0.13));
  `,
};

const EYE: Shading = {
  name: "eye",
  vertexDeclarations: "uniform vec2 gaze; varying vec2 vInSocket;",
  vertex: "vInSocket = normal.xy + gaze * normal.z;",
  declarations: "uniform float blink; varying vec2 vInSocket;",
  // The upper lid's shadow stays in the socket while the eyeball turns beneath it.
  surface: /* glsl */ `
    float lid = 0.3 - 0.55 * blink - 0.4 * vInSocket.x * vInSocket.x;
    diffuseColor.rgb *= mix(1.0, 0.3, smoothstep(lid - 0.3, lid + 0.05, vInSocket.y));
    diffuseColor.rgb *= mix(1.0, 0.5, smoothstep(0.45, 0.95, abs(vInSocket.x)));
    openness = 0.8;
  `,
  // The lamp's rim, mirrored in the wet eye. Where it is under a pixel wide it spreads instead of flickering.
  ambient: /* glsl */ `
    float spread = max(length(fwidth(normal)) * 0.6, 0.055);
    float off = length(normal - normalize(toLamp + geometryViewDir)) / spread;
    reflectedLight.indirectSpecular += LAMP_GLOW * exp(-off * off) * (1.0 - blink) * 0.02 / (spread * spread);
  `,
};

const HAIR: Shading = {
  name: "hair",
  vertexDeclarations: "attribute float _density; varying float vDensity;",
  vertex: "vDensity = _density;",
  declarations: /* glsl */ `
    uniform sampler2D strands; // brightness, tilt of the highlight, which strands end first
    varying float vDensity;
    vec3 strand;
    vec3 strandWay;

    float glint(vec3 normal, vec3 halfway, float tilt, float sharpness) {
      float along = dot(normalize(strandWay + normal * tilt), halfway);
      return pow(max(1.0 - along * along, 0.0), sharpness);
    }

    // Kajiya and Kay's two bands: a pale one off the strand's surface and a tinted one from within.
    vec3 shine(vec3 normal, vec3 toLight, vec3 toEye, vec3 colour) {
      vec3 halfway = normalize(toLight + toEye);
      float tilt = (strand.g - 0.5) * 0.22;
      float pale = glint(normal, halfway, tilt - 0.06, 45.0) * (0.2 + 1.4 * strand.r * strand.r);
      vec3 bands = vec3(0.027, 0.028, 0.034) * pale + colour / (1.0 + 9.0 * colour.r) * glint(normal, halfway, tilt + 0.15, 12.0);
      return bands * smoothstep(0.0, 0.9, dot(normal, halfway)) * smoothstep(0.3, 0.8, vDensity);
    }
  `,
  surface: /* glsl */ `
    strand = texture2D(strands, vPlace * vec2(14.0, 5.0)).rgb;
    strandWay = surfaceFrame(normal)[1];
    diffuseColor.a = saturate(vDensity * 2.6 - strand.b * 1.6) * smoothstep(0.0, 0.15, vDensity);
    // A thin lock seen edge on would be a hard line.
    float edgeOn = 1.0 - smoothstep(0.05, 0.4, abs(dot(normal, normalize(vViewPosition))));
    diffuseColor.a *= 1.0 - edgeOn * (1.0 - smoothstep(0.85, 0.98, vDensity)) * 0.8;
    if (diffuseColor.a < 0.03) discard;
    // The vertices hold the root of the colour. Pale strands light each other, which evens them out.
    diffuseColor.rgb *= diffuseColor.rgb;
    diffuseColor.rgb *= 1.0 + (strand.r - 0.5) * mix(1.25, 0.7, saturate(diffuseColor.g * 3.0));
  `,
  light: /* glsl */ `
    vec3 arriving = light.color * saturate(dot(normal, light.direction) * 0.75 + 0.25);
    reflected.directDiffuse += arriving * BRDF_Lambert(material.diffuseColor);
    reflected.directSpecular += arriving * shine(normal, light.direction, toEye, material.diffuseColor);
  `,
  ambient: /* glsl */ `
    vec3 overhead = normalize(toLamp + viewMatrix[1].xyz * 1.2);
    reflectedLight.indirectSpecular *= 0.3;
    reflectedLight.indirectSpecular += LAMP_GLOW * shine(normal, overhead, geometryViewDir, diffuseColor.rgb) * vLight.x * 1.9;
    // The wall lights behind catch its outline, which lifts dark hair off the dark panelling.
    float outline = pow(1.0 - abs(dot(normal, geometryViewDir)), 2.5) * smoothstep(-0.4, 0.6, dot(normal, viewMatrix[1].xyz));
    reflectedLight.indirectSpecular += vec3(0.1, 0.07, 0.045) * outline * (0.25 + strand.r * strand.r) * vLight.x;
  `,
};

export function skin(
  signals: Signals,
  map: Texture,
  relief: Texture,
  reliefStrength: number,
  part: "face" | "arms",
): Material {
  return shaded(SKIN, signals, { relief, reliefStrength, isFace: Number(part === "face") }, { map });
}

export function eye(signals: Signals, map: Texture): Material {
  return shaded(EYE, signals, {}, { map, roughness: 0.25 });
}

export function hair(signals: Signals, strands: Texture): Material {
  const blended = { transparent: true, side: DoubleSide, forceSinglePass: true };
  return shaded(HAIR, signals, { strands }, { ...blended, vertexColors: true, roughness: 0.8 });
}
