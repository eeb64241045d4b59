/** A moment's light on the baize: a figure of its own for each kind, and the inlay in its colour. */
import { CircleGeometry, Color, Mesh, Vector2 } from "three";
import type { MomentKind } from "../../pacing/moments/moment";
import { LIGHT_SECONDS, type Showing } from "../../pacing/moments/showing";
import { glow } from "../cards/meshes/glows";
import { TABLE, yawOf } from "../room/layout";

const KINDS: readonly MomentKind[] = ["roem", "stuk", "kraak", "nat", "pit"];
/** As they are on the screen: this light is not tone-mapped. */
const COLOURS: Readonly<Record<MomentKind, Color>> = {
  roem: new Color(1, 0.76, 0.28),
  stuk: new Color(1, 0.62, 0.5),
  kraak: new Color(1, 0.24, 0.12),
  nat: new Color(0.36, 0.66, 1),
  pit: new Color(1, 0.8, 0.36),
};
/** With reduced motion each figure stands as it is at this time. */
const STILL_SECONDS = 0.7;

const VERTEX = /* glsl */ `
  varying vec2 vSpot;

  void main() {
    vSpot = position.xz / ${TABLE.baizeRadius.toFixed(4)};
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

// Lengths are in radii of the baize.
const FRAGMENT = /* glsl */ `
  uniform int kind;
  uniform float seconds, strength, times;
  uniform vec2 side;
  uniform vec3 colour;
  varying vec2 vSpot;

  float bell(float off, float width) {
    return exp(-off * off / (width * width));
  }

  /** From 0 towards 1, quickly at first. */
  float spread(float time, float rate) {
    return 1.0 - exp(-max(time, 0.0) * rate);
  }

  /** A fine bright line in a soft band. */
  float thread(float off) {
    return bell(off, 0.009) + 0.4 * bell(off, 0.05);
  }

  void main() {
    float away = length(vSpot);
    float angle = atan(vSpot.y, vSpot.x + 1e-6);
    float light = 0.0;
    float shade = 0.0;
    float inlay = 1.0;
    if (kind == 0) {
      light = 0.34 * bell(away, 0.62) + 0.6 * thread(away - 0.3 - 0.72 * spread(seconds, 2.0));
      inlay = spread(seconds - 0.3, 3.0);
    } else if (kind == 1) {
      vec2 apart = vec2(0.56 - 0.3 * spread(seconds, 3.5), 0.0);
      light = 0.85 * (thread(length(vSpot - apart) - 0.56) + thread(length(vSpot + apart) - 0.56));
      light += 0.2 * bell(away, 0.6);
    } else if (kind == 2) {
      float fromCaller = length(vSpot - 0.95 * side);
      for (float knock = 0.0; knock < 3.0; knock++) {
        float behind = 2.3 * spread(seconds - 0.3 * knock, 1.3) - fromCaller;
        float wake = 0.5 * exp(-4.0 * abs(behind)) * step(0.0, behind);
        light += (thread(behind) + wake) * step(knock + 0.5, times) * step(0.3 * knock, seconds);
      }
      shade = 0.4;
    } else if (kind == 3) {
      float behind = 0.15 + 1.3 * spread(seconds, 0.9) - away;
      float crest = pow(0.5 + 0.5 * cos(behind * (26.0 + 14.0 * behind)), 4.0);
      light = 0.16 + 0.6 * crest * smoothstep(-0.08, 0.02, behind) * exp(-1.6 * max(behind, 0.0));
      shade = 0.72;
    } else {
      float turned = angle + 0.22 * seconds;
      float rays = pow(0.5 + 0.5 * cos(16.0 * turned), 3.0) + 0.5 * pow(0.5 - 0.5 * cos(16.0 * turned), 12.0);
      float reach = 1.5 * spread(seconds, 2.2);
      light = 0.6 * rays * smoothstep(0.05, 0.3, away) * (1.0 - smoothstep(0.3 * reach, reach + 0.01, away));
      light += 0.55 * bell(away, 0.34);
      inlay = 0.9 + 0.5 * cos(2.0 * angle - 5.0 * seconds);
      shade = 0.2;
    }
    float onBaize = 1.0 - smoothstep(0.985, 1.0, away);
    float edge = bell(away - 1.0, 0.02) + 0.4 * bell(away - 1.0, 0.08);
    light = light * onBaize + inlay * edge * (1.0 - smoothstep(1.03, 1.1, away));
    // It covers as much as it adds, or every colour would mix with the baize's green.
    float cover = min(1.0, 0.85 * light + shade * onBaize * (1.0 - min(light, 1.0)));
    gl_FragColor = vec4(colour * min(light, 1.0) + 0.3 * max(light - 1.0, 0.0), cover) * strength;
  }
`;

/** From 0 to 1 and back, over the life of a moment's light. */
export function strengthOf({ moment }: Showing, seconds: number): number {
  const lasts = LIGHT_SECONDS[moment.kind];
  const fading = Math.max(0, Math.min(1, (2 * (lasts - seconds)) / lasts));
  return Math.min(1, Math.max(0, seconds) / 0.18) * fading * fading * (3 - 2 * fading);
}

export class TableLight {
  readonly mesh: Mesh;
  private readonly uniforms = {
    kind: { value: 0 },
    seconds: { value: 0 },
    strength: { value: 0 },
    times: { value: 1 },
    side: { value: new Vector2() },
    colour: { value: COLOURS.roem },
  };

  constructor() {
    const disc = new CircleGeometry(TABLE.railInnerRadius, 48).rotateX(-Math.PI / 2);
    this.mesh = new Mesh(disc, glow(VERTEX, FRAGMENT, { uniforms: this.uniforms }));
    this.mesh.position.y = TABLE.top + 0.0003;
    // Under the cards' own halos.
    this.mesh.renderOrder = -1;
    this.mesh.visible = false;
  }

  /** `late` is how far the frame lies before the moment's own time. */
  draw(showing: Showing | undefined, late: number, still: boolean): void {
    const { uniforms } = this;
    uniforms.strength.value = showing ? strengthOf(showing, showing.seconds - late) : 0;
    this.mesh.visible = uniforms.strength.value > 0;
    if (!showing) return;
    const { kind, place, times } = showing.moment;
    uniforms.kind.value = KINDS.indexOf(kind);
    uniforms.seconds.value = still ? STILL_SECONDS : showing.seconds - late;
    uniforms.times.value = times;
    uniforms.side.value.set(Math.sin(yawOf(place)), Math.cos(yawOf(place)));
    uniforms.colour.value = COLOURS[kind];
  }
}
