import { MathUtils, Quaternion } from "three";
import { arrange } from "../../deck/arrange";
import { dealingBy, SHUFFLE_ENDS } from "../../pacing/deal-plan";
import { NEAR, PLACES } from "../../pacing/places";
import { STEP } from "../../pacing/step";
import { EMPTY_TABLEAU, type Tableau } from "../../pacing/tableau";
import { COLLECT_SECONDS } from "../../pacing/timing";
import { CardBody } from "./body";
import { dealOf } from "./dealing";
import { Fan, poseInFan } from "./fan";
import { outOfFrame } from "./frame";
import { Pose, Z_AXIS } from "./pose";
import { SparePack } from "./spare";
import { laidPose, SHOWN_RESTS, stockPose, talonPose, wonPose } from "./spots";

export const LIFT = { playable: 0.008, refused: -0.005, pointedAt: 0.012, chosen: 0.03 } as const;
const SHAKE_SECONDS = 0.4;
const GLIDE_RATE = 9;

const target = new Pose();
const wobble = new Quaternion();

function showsItsFace({ zone, place }: CardBody): boolean {
  return zone === "fan" ? place === NEAR : zone === "laid" || zone === "turned" || zone === "bottom";
}

const isMoving = (body: CardBody) => body.flying || body.shakeSeconds > 0;

/** Moves the cards from one tableau to the next, one STEP at a time. It draws nothing and knows no rules. */
export class Choreography {
  readonly bodies: readonly CardBody[] = Array.from({ length: 32 }, (_, index) =>
    Object.assign(new CardBody(), { index }),
  );
  readonly spare = new SparePack();
  tableau: Tableau = EMPTY_TABLEAU;
  readonly fans: readonly Fan[] = PLACES.map((place) => new Fan(place));
  /** Time since the shuffle began; negative while the cards are still on their way to the dealer. */
  dealingSeconds = 0;
  /** The tempo: seconds of choreography in one second of real time. */
  pace = 1;
  /** Counts the times that the cards jumped to their places, so that followers can jump along. */
  cuts = 0;
  /** The viewer's card under the pointer or the keyboard focus. */
  pointedAt: string | null = null;
  /** The viewer's card that will be played when their turn comes. */
  chosen: string | null = null;

  constructor() {
    this.cut();
  }

  get moving(): boolean {
    const dealing =
      this.tableau.dealer !== null && !(this.tableau.holdsDeal && this.dealingSeconds >= SHUFFLE_ENDS);
    return dealing || this.spare.top.flying || this.bodies.some(isMoving);
  }

  show(tableau: Tableau): void {
    if (tableau.dealer !== this.tableau.dealer) this.dealingSeconds = -COLLECT_SECONDS;
    tableau.held.forEach((count, place) => {
      if (this.tableau.held[place] === 0) this.fans[place].count = count;
    });
    this.tableau = tableau;
    arrange(this.bodies, tableau);
    this.spare.show(tableau);
  }

  /** Ends all motion at once. */
  cut(): void {
    this.advance(1000);
    for (const body of this.bodies) body.previous.copy(body.pose);
    for (const body of this.spare.bodies) body.previous.copy(body.pose);
    this.cuts++;
  }

  shake(face: string): void {
    const body = this.bodies.find((each) => each.zone === "fan" && each.face === face);
    if (body) body.shakeSeconds = SHAKE_SECONDS;
  }

  step(): void {
    this.advance(STEP * this.pace);
  }

  private advance(seconds: number): void {
    const glide = 1 - Math.exp(-GLIDE_RATE * seconds);
    this.dealingSeconds = dealingBy(this.dealingSeconds + seconds, this.tableau);
    for (let place = 0; place < 4; place++) {
      const fan = this.fans[place];
      // The hand keeps its shape while its last cards slide out.
      fan.count = MathUtils.lerp(fan.count, this.tableau.held[place] || fan.count, glide);
      fan.advance(seconds);
    }
    this.spare.advance(seconds, glide);
    for (let number = 0; number < this.bodies.length; number++) {
      const body = this.bodies[number];
      const emphasis = this.emphasisOf(body);
      body.emphasis = MathUtils.lerp(body.emphasis, emphasis, glide);
      body.lift = MathUtils.lerp(body.lift, this.liftOf(body, emphasis), glide);
      body.slot = MathUtils.lerp(body.slot, body.index, glide);
      body.shakeSeconds = Math.max(0, body.shakeSeconds - seconds);
      body.fan = body.zone === "fan" ? this.fans[body.place] : null;
      body.follow(this.targetOf(body), seconds);
      if (!body.flying && !showsItsFace(body)) body.face = null;
    }
  }

  private emphasisOf(body: CardBody): number {
    const { playable } = this.tableau;
    if (body.zone !== "fan" || body.face === null) return 0;
    if (playable === null) return Number(body.face === this.chosen);
    return playable.includes(body.face) ? 1 : -1;
  }

  private liftOf(body: CardBody, emphasis: number): number {
    if (emphasis < 0) return LIFT.refused;
    const isOwn = body.place === NEAR && body.face !== null;
    if (isOwn && body.face === this.chosen) return LIFT.chosen;
    return emphasis * LIFT.playable + (isOwn && body.face === this.pointedAt ? LIFT.pointedAt : 0);
  }

  private targetOf(body: CardBody): Pose {
    switch (body.zone) {
      case "stock":
        return stockPose(body.index, target);
      case "dealing":
        return dealOf(this.tableau).cardPose(body.index, Math.max(0, this.dealingSeconds), target);
      case "laid":
        return laidPose(body.place, target);
      case "won":
        return wonPose(body.place, body.index, target);
      case "talon":
        return talonPose(body.index, target);
      case "turned":
      case "bottom":
        return laidPose(SHOWN_RESTS[body.zone], target);
      case "fan":
        poseInFan(body.slot, this.fans[body.place].count, body.lift, target);
        wobble.setFromAxisAngle(Z_AXIS, Math.sin(body.shakeSeconds * 47) * body.shakeSeconds * 0.25);
        target.quaternion.multiply(wobble);
        return outOfFrame(target, this.fans[body.place].inRoom);
    }
  }
}
