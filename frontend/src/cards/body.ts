import { MathUtils, Vector3 } from "three";
import { NEAR, type Place } from "../room/layout";
import type { Fan } from "./fan";
import { intoFrame, outOfFrame } from "./frame";
import { Pose } from "./pose";

export type Zone = "stock" | "dealing" | "fan" | "laid" | "won";

/** How a card leaves or enters each zone, in its own space, so that it clears hands and rests. */
const WAY_OUT: Record<Zone, Vector3> = {
  stock: new Vector3(0, 0, -0.14),
  dealing: new Vector3(0, 0, -0.14),
  won: new Vector3(0, 0, -0.14),
  fan: new Vector3(0, 0.12, 0),
  laid: new Vector3(0, 0.06, 0.11),
};

/** Between finger and thumb a card can only slide: this far, during this share of its flight. */
const SLIDE = { length: 0.085, share: 0.42 };
/** The share of a flight after which the curve takes over from the slide. */
const CLEAR_OF_FAN = 0.26;

const from = new Pose();
const to = new Pose();
const offset = new Vector3();

function shifted(pose: Pose, by: Vector3): Vector3 {
  return offset.copy(by).applyQuaternion(pose.quaternion).add(pose.position);
}

function slideOut(pose: Pose, share: number): void {
  const length = SLIDE.length * MathUtils.smoothstep(share, 0, SLIDE.share);
  pose.position.copy(shifted(pose, offset.set(0, length, 0)));
}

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
  private origin: Zone = "stock";
  /** The fan that it lies in, and the one that it is leaving: that fan may move while it slides out. */
  fan: Fan | null = null;
  leaving: Fan | null = null;

  get flying(): boolean {
    return this.progress < 1;
  }

  sendTo(zone: Zone, place: Place, seconds: number, beamer: Place | null, delay = 0): void {
    this.start.copy(this.pose);
    this.origin = this.zone;
    this.leaving = this.fan;
    if (this.leaving) intoFrame(this.start, this.leaving.inRoom);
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
      this.beamer = this.leaving = null;
      return;
    }
    from.copy(this.start);
    to.copy(target);
    if (this.leaving) slideOut(outOfFrame(from, this.leaving.inRoom), this.progress);
    if (this.fan) slideOut(to, 1 - this.progress);
    const along = MathUtils.smoothstep(
      this.progress,
      this.leaving ? CLEAR_OF_FAN : 0,
      this.fan ? 1 - CLEAR_OF_FAN : 1,
    );
    const left = 1 - along;
    // It turns only in mid-air.
    this.pose.between(from, to, MathUtils.smoothstep(along, 0.1, 0.9));
    this.pose.position
      .copy(from.position)
      .multiplyScalar(left ** 3)
      .addScaledVector(shifted(from, WAY_OUT[this.origin]), 3 * left * left * along)
      .addScaledVector(shifted(to, WAY_OUT[this.zone]), 3 * left * along * along)
      .addScaledVector(to.position, along ** 3);
  }
}
