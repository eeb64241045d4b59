import { MathUtils } from "three";
import { NEAR } from "../../pacing/places";
import type { Tableau } from "../../pacing/tableau";
import { FLIGHT_SECONDS } from "../../pacing/timing";
import { CardBody } from "./body";
import { Pose } from "./pose";
import { laidPose, SHOWN_RESTS, talonPose } from "./spots";

/** A few cards, this many apart, pass for a whole pack. */
const PACK = { cards: 6, apart: 4 };
const COMES_SECONDS = 0.25;

const target = new Pose();

/** The second pack, from which a card is turned for trump. It is on the table while that card is on offer. */
export class SparePack {
  readonly bodies: readonly CardBody[] = Array.from({ length: PACK.cards }, (_, level) =>
    Object.assign(new CardBody(), { zone: "talon", index: level * PACK.apart }),
  );
  readonly top = this.bodies[PACK.cards - 1];
  private presence = 0;
  private refused = false;

  show({ spare, spareRefused }: Tableau): void {
    this.refused = spareRefused;
    if (spare) this.top.face = spare;
    const zone = spare ? "turned" : "talon";
    if (zone !== this.top.zone) this.top.sendTo(zone, NEAR, FLIGHT_SECONDS, null, spare ? COMES_SECONDS : 0);
  }

  advance(seconds: number, glide: number): void {
    const { top } = this;
    const wanted = top.zone === "turned" || top.flying;
    this.presence = MathUtils.clamp(this.presence + (wanted ? seconds : -seconds) / COMES_SECONDS, 0, 1);
    top.emphasis = MathUtils.lerp(top.emphasis, -Number(this.refused), glide);
    for (let number = 0; number < this.bodies.length; number++) {
      const body = this.bodies[number];
      if (body.zone === "turned") laidPose(SHOWN_RESTS.turned, target);
      else talonPose(body.index, target).scale *= MathUtils.smoothstep(this.presence, 0, 1);
      body.follow(target, seconds);
    }
  }
}
