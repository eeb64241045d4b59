import { TABLE } from "../../room/layout";

/** One instance per card. `state` is the beam's strength and how far its pulse has spread. */
const SHARED = /* glsl */ `
  attribute vec3 source;
  attribute vec3 card;
  attribute vec3 tint;
  attribute vec2 state;
  varying vec2 vAt;
  varying vec3 vLight;
`;

const OUTPUT = /* glsl */ `
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  // Purely added, red or gold light would turn lime over the baize: it also covers what is behind it.
  gl_FragColor.a = max(gl_FragColor.r, max(gl_FragColor.g, gl_FragColor.b));
`;

/** A ribbon that faces the camera and bows from the fingertip to the card, widening as it goes. */
export const RAY = {
  vertexShader: /* glsl */ `
    ${SHARED}
    varying float vLength;

    void main() {
      float along = position.y + 0.5;
      vLength = distance(source, card);
      vec3 bow = mix(source, card, 0.45) + vec3(0.0, 0.12 * vLength, 0.0);
      vec3 early = mix(source, bow, along);
      vec3 late = mix(bow, card, along);
      vec3 point = mix(early, late, along);
      vec3 across = normalize(cross(late - early, cameraPosition - point) + 1e-7);
      float width = mix(0.028, 0.1, along) * step(0.001, state.x);
      vAt = vec2(2.0 * position.x, along);
      vLight = tint * state.x;
      gl_Position = projectionMatrix * viewMatrix * vec4(point + across * position.x * width, 1.0);
    }
  `,
  fragmentShader: /* glsl */ `
    uniform float seconds;
    varying vec2 vAt;
    varying vec3 vLight;
    varying float vLength;

    float bell(float x, float width) { return exp(-x * x / (width * width)); }

    void main() {
      float metres = vAt.y * vLength;
      float twine = 0.42 * sin(metres * 38.0 - seconds * 13.0) * smoothstep(0.0, 0.25, vAt.y);
      float thin = mix(0.2, 0.06, sqrt(max(vAt.y, 0.0)));
      float core = bell(vAt.x, thin) * (0.8 + 0.2 * sin(metres * 70.0 - seconds * 26.0));
      float strands = bell(vAt.x - twine, 0.8 * thin) + bell(vAt.x + twine, 0.8 * thin);
      float haze = bell(vAt.x, 0.5) * (1.0 - vAt.x * vAt.x);
      // It fades before the card, whose face must stay legible.
      float fade = smoothstep(0.0, 0.012, metres) * smoothstep(0.015, 0.075, vLength - metres);
      float brightest = max(vLight.r, max(vLight.g, vLight.b));
      gl_FragColor = vec4(fade * (vLight * (0.3 * haze + 0.45 * strands + core) + 0.9 * brightest * core * vec3(1.0, 0.9, 0.7)), 1.0);
      ${OUTPUT}
    }
  `,
};

/** Three quads, told apart by position.z: the spark at the fingertip, the card's aura and the pulse. */
export const GLOWS = {
  vertexShader: /* glsl */ `
    ${SHARED}
    varying float vRing;
    varying float vHeight;

    void main() {
      vAt = 2.0 * position.xy;
      vRing = step(1.5, position.z);
      float pulse = state.y;
      vec3 right = vec3(viewMatrix[0].x, viewMatrix[1].x, viewMatrix[2].x);
      vec3 up = vec3(viewMatrix[0].y, viewMatrix[1].y, viewMatrix[2].y);
      vec3 facing = right * vAt.x + up * vAt.y;
      vec3 point;
      float light;
      if (position.z < 0.5) {
        point = source + 0.02 * normalize(cameraPosition - source) + 0.032 * facing;
        light = 1.3 * state.x;
      } else if (position.z < 1.5) {
        // Behind the card, which hides its middle.
        point = card - 0.07 * normalize(cameraPosition - card) + 0.15 * facing;
        light = 0.9 * state.x + 1.2 * sin(3.1416 * sqrt(pulse));
      } else {
        float radius = mix(0.05, 0.135, 1.0 - (1.0 - pulse) * (1.0 - pulse));
        point = vec3(card.x + radius * vAt.x, ${TABLE.top} + 0.002, card.z - radius * vAt.y);
        light = smoothstep(0.0, 0.08, pulse) * (1.0 - pulse) * (1.0 - pulse);
      }
      vLight = tint * light;
      vHeight = point.y - ${TABLE.top};
      gl_Position = projectionMatrix * viewMatrix * vec4(light > 0.001 ? point : card, 1.0);
    }
  `,
  fragmentShader: /* glsl */ `
    varying vec2 vAt;
    varying vec3 vLight;
    varying float vRing;
    varying float vHeight;

    void main() {
      float radius = min(length(vAt), 1.0);
      float glow = pow(1.0 - radius, 3.0) * smoothstep(0.0, 0.04, vHeight);
      float ring = pow(radius, 4.0) * (1.0 - smoothstep(0.55, 1.0, radius)) * 2.6;
      gl_FragColor = vec4(vLight * mix(glow, ring, vRing), 1.0);
      ${OUTPUT}
    }
  `,
};
