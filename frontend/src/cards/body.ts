import { MathUtils, Vector3 } from "three";
import { NEAR, type Place } from "../room/layout";
import { Pose } from "./pose";

export type Zone = "stock" | "dealing" | "fan" | "laid" | "won";

/** How a card leaves or enters each zone, in its own space, so that it clears hands and rests. */
const WAY_OUT: Record<Zone, Vector3> = {
  stock: new Vector3(0, 0, -0.14),
  dealing: new Vector3(0, 0, -0.14),
  won: new Vector3(0, 0, -0.14),
  fan: new Vector3(0, 0.2, 0),
  laid: new Vector3(0, 0.06, 0.11),
};

const approach = new Vector3();

/** One of the 32 pieces of pasteboard. It has a face only while the viewer may know it. */
export class CardBody {
  face: string | null = null;
  zone: Zone = "stock";
  place: Place = NEAR;
  /** Its number within the zone, and the same number as it glides there when a fan closes a gap. */
  index = 0;
  slot = 0;

  readonly pose = new Pose();
  readonly previous = new Pose();

  /** How far it is drawn out of the fan, in metres. */
  lift = 0;
  /** From -1 (greyed) to 1 (gold-edged). */
  emphasis = 0;
  shakeSeconds = 0;

  /** Whose beam carries it, if anyone's. */
  beamer: Place | null = null;
  /** From 0 to 1 in flight, below 0 while it waits to leave, and 1 once it has landed. */
  progress = 1;
  private flightSeconds = 1;
  private readonly start = new Pose();
  private readonly departure = new Vector3();

  get flying(): boolean {
    return this.progress < 1;
  }

  sendTo(zone: Zone, place: Place, seconds: number, beamer: Place | null, delay = 0): void {
    this.start.copy(this.pose);
    this.departure.copy(WAY_OUT[this.zone]).applyQuaternion(this.pose.quaternion).add(this.pose.position);
    this.zone = zone;
    this.place = place;
    this.beamer = beamer;
    this.flightSeconds = seconds;
    this.progress = -delay / seconds;
  }

  /** Advances along a Bézier curve towards `target`, which may itself be moving. */
  follow(target: Pose, seconds: number): void {
    this.previous.copy(this.pose);
    this.progress = Math.min(1, this.progress + seconds / this.flightSeconds);
    if (!this.flying) {
      this.pose.copy(target);
      this.beamer = null;
      return;
    }
    const along = MathUtils.smoothstep(this.progress, 0, 1);
    const left = 1 - along;
    // It turns only in mid-air.
    this.pose.between(this.start, target, MathUtils.smoothstep(along, 0.2, 0.8));
    approach.copy(WAY_OUT[this.zone]).applyQuaternion(target.quaternion).add(target.position);
    this.pose.position
      .copy(this.start.position)
      .multiplyScalar(left ** 3)
      .addScaledVector(this.departure, 3 * left * left * along)
      .addScaledVector(approach, 3 * left * along * along)
      .addScaledVector(target.position, along ** 3);
  }
}
