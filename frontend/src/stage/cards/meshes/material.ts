import { type DataArrayTexture, DoubleSide, ShaderMaterial } from "three";
import { CARD, LAMP } from "../../room/layout";

/** `look` holds, for each card: its picture's layer, whether it is a trump, and its emphasis. */
export const CARD_VERTEX = /* glsl */ `
  attribute vec4 look;
  varying vec4 vLook;
  varying vec2 vSpot;
  varying float vLamp;

  void main() {
    vLook = look;
    vSpot = position.xy;
    vec4 world = modelMatrix * instanceMatrix * vec4(position, 1.0);
    vec3 toLamp = normalize(vec3(0.0, ${LAMP.rimHeight.toFixed(3)}, 0.0) - world.xyz);
    vLamp = abs(dot(normalize(instanceMatrix[2].xyz), toLamp)) * pow(toLamp.y, 2.0);
    gl_Position = projectionMatrix * viewMatrix * world;
  }
`;

export const CARD_OUTLINE = /* glsl */ `
  const vec2 SIZE = vec2(${CARD.width}, ${CARD.height});

  /** Metres outside the card's rounded edge; negative inside. */
  float outside(vec2 spot) {
    vec2 corner = abs(spot) - SIZE / 2.0 + ${CARD.cornerRadius};
    return length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - ${CARD.cornerRadius};
  }
`;

const FRAGMENT = /* glsl */ `
  uniform highp sampler2DArray atlas;
  varying vec4 vLook;
  varying vec2 vSpot;
  varying float vLamp;
  ${CARD_OUTLINE}

  const vec3 RAKING_LIGHT = vec3(-0.075, 0.11, 0.05);
  const vec3 WARM = vec3(1.0, 0.94, 0.83);
  const float RIM = 0.0022;
  // A slightly sharper mipmap than the default keeps the woodcut's lines at table distance.
  const float SHARPEN = -0.55;

  float heightAt(vec2 uv, float layer) {
    return texture(atlas, vec3(uv, layer)).a;
  }

  vec3 gilt(vec2 spot, float across) {
    float sheen = 0.5 + 0.5 * sin(spot.x * 95.0 - spot.y * 70.0);
    return mix(vec3(0.45, 0.19, 0.005), vec3(1.0, 0.6, 0.05), 0.25 + 0.45 * sheen + 0.3 * sin(3.14 * across));
  }

  void main() {
    vec2 spot = gl_FrontFacing ? vSpot : vec2(-vSpot.x, vSpot.y);
    vec2 uv = vec2(0.5, 0.5) + vec2(spot.x, -spot.y) / SIZE;
    float layer = gl_FrontFacing ? floor(vLook.x + 0.5) : 0.0;
    float isFace = step(0.5, layer);
    vec3 colour = texture(atlas, vec3(uv, layer), SHARPEN).rgb;

    // The slope is taken over about a screen pixel, so the relief looks alike at every distance.
    vec2 reach = max(0.6 * fwidth(uv), vec2(0.003, 0.00165));
    vec2 slope = vec2(
      heightAt(uv + vec2(reach.x, 0.0), layer) - heightAt(uv - vec2(reach.x, 0.0), layer),
      heightAt(uv - vec2(0.0, reach.y), layer) - heightAt(uv + vec2(0.0, reach.y), layer)
    );
    vec3 toLight = RAKING_LIGHT - vec3(spot, 0.0);
    float relief = dot(-slope, normalize(toLight).xy);
    float falloff = mix(1.0, 0.84, smoothstep(0.07, 0.21, length(toLight)));
    colour = colour * (1.0 + 0.75 * relief) + 0.13 * max(relief, 0.0);
    colour *= WARM * falloff * mix(0.42 + 0.45 * vLamp, 1.0, isFace);

    // A playable card is edged in gold as well, so a trump is also gilded behind its index.
    float corner = 1.0 - smoothstep(0.25, 0.29, length(max(uv / vec2(1.0, 1.1) - 0.22, 0.0)) + 0.22);
    float paper = smoothstep(0.15, 0.5, min(colour.r, colour.g));
    colour *= mix(vec3(1.0), vec3(1.08, 0.84, 0.26), corner * paper * vLook.y * isFace);

    float depth = -outside(spot);
    float pixel = max(fwidth(depth), 1e-7);
    float rim = max(RIM, 2.8 * pixel);
    float onRim = 1.0 - smoothstep(rim - pixel * 0.5, rim + pixel * 0.5, depth);
    float refused = max(-vLook.z, 0.0);
    float grey = dot(colour, vec3(0.3, 0.55, 0.15));
    colour = mix(colour, mix(vec3(grey), colour, 0.85) * vec3(0.6, 0.54, 0.45), refused);
    colour = mix(colour, gilt(spot, depth / rim) * (1.0 - 0.45 * refused), onRim * vLook.y * isFace);
    colour *= mix(0.55, 1.0, smoothstep(0.0, 0.0002 + pixel, depth));

    float playable = max(vLook.z, 0.0) * (1.0 - smoothstep(0.0007, 0.0007 + pixel, depth));
    colour = mix(colour, vec3(1.0, 0.72, 0.16), playable);

    gl_FragColor = vec4(colour, 1.0);
    #include <colorspace_fragment>
  }
`;

/** Cards carry their own light, so that they read the same wherever they are. */
export const cardMaterial = (atlas: DataArrayTexture): ShaderMaterial =>
  new ShaderMaterial({
    uniforms: { atlas: { value: atlas } },
    vertexShader: CARD_VERTEX,
    fragmentShader: FRAGMENT,
    side: DoubleSide,
    toneMapped: false,
  });
