/** The cards that make roem stand in a halo, and a glint passes over them one after the other. */
import { DynamicDrawUsage, InstancedBufferAttribute, InstancedMesh, PlaneGeometry } from "three";
import type { Showing } from "../../pacing/moments/showing";
import type { CardBody } from "../cards/body";
import { glow } from "../cards/meshes/glows";
import { CARD_OUTLINE, CARD_VERTEX } from "../cards/meshes/material";
import { CARD } from "../room/layout";
import { strengthOf } from "./table-light";

const HALO = 0.02;
const GLINTS_APART_SECONDS = 0.09;
const NO_GLINT = -1;

// `look` holds the light's strength, how long its glint has run, whether it is stuk's, and whether the card is in a fan.
const FRAGMENT = /* glsl */ `
  varying vec4 vLook;
  varying vec2 vSpot;
  ${CARD_OUTLINE}

  void main() {
    if (vLook.x <= 0.0) discard;
    vec3 colour = mix(vec3(1.0, 0.78, 0.3), vec3(1.0, 0.66, 0.52), vLook.z);
    float away = outside(vSpot);
    float halo = pow(clamp(1.0 - away / ${HALO}, 0.0, 1.0), 2.6) * smoothstep(-0.002, 0.0, away);
    // In a fan it goes upward, or the card next to it would seem lit too.
    halo *= mix(1.0, smoothstep(0.045, 0.062, vSpot.y), vLook.w);
    float line = 1.0 - smoothstep(0.0007, 0.0016, abs(away - 0.0004));
    float off = (vSpot.x - 0.6 * vSpot.y + 0.09 - 0.3 * vLook.y) / 0.016;
    // The face is only brightened, never covered, so it stays as readable as it was.
    float glint = (0.3 * exp(-off * off) + 0.05) * step(away, 0.0);
    gl_FragColor = vec4(colour * (halo + glint) + vec3(0.3, 0.35, 0.45) * line, 0.8 * halo) * vLook.x;
  }
`;

export class CardLight {
  readonly mesh: InstancedMesh;
  private readonly looks: InstancedBufferAttribute;

  /** It lies on the deck's `cards`, wherever they go. */
  constructor(
    private readonly bodies: readonly CardBody[],
    cards: InstancedMesh,
  ) {
    this.looks = new InstancedBufferAttribute(new Float32Array(4 * cards.count), 4).setUsage(
      DynamicDrawUsage,
    );
    const sheet = new PlaneGeometry(CARD.width + 2 * HALO, CARD.height + 2 * HALO);
    const overItsCard = { polygonOffset: true, polygonOffsetFactor: -0.2, polygonOffsetUnits: -4 };
    const material = glow(CARD_VERTEX, FRAGMENT, overItsCard);
    this.mesh = new InstancedMesh(sheet.setAttribute("look", this.looks), material, cards.count);
    this.mesh.instanceMatrix = cards.instanceMatrix;
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = 1;
    this.mesh.visible = false;
  }

  draw(showing: readonly Showing[], late: number, still: boolean): void {
    this.mesh.visible = false;
    if (showing.length === 0) return;
    for (let index = 0; index < this.bodies.length; index++) {
      const { face, zone } = this.bodies[index];
      this.looks.setX(index, 0);
      for (let number = 0; face !== null && number < showing.length; number++) {
        const { moment, seconds } = showing[number];
        const turn = moment.cards.indexOf(face);
        const strength = strengthOf(showing[number], seconds - late);
        if (turn < 0 || strength === 0) continue;
        const glint = still ? NO_GLINT : seconds - late - turn * GLINTS_APART_SECONDS;
        this.looks.setXYZW(index, strength, glint, +(moment.kind === "stuk"), +(zone === "fan"));
        this.mesh.visible = true;
      }
    }
    this.looks.needsUpdate = true;
  }
}
