import { MathUtils, Vector3 } from "three";
import type { Zone } from "../../deck/arrange";
import { NEAR, type Place } from "../../pacing/places";
import type { Fan } from "./fan";
import { intoFrame, outOfFrame } from "./frame";
import { Pose } from "./pose";

const BACK_FIRST = new Vector3(0, 0, -0.14);
const OFF_A_REST = new Vector3(0, 0.1, 0.12);

/** How a card leaves or enters each zone, in its own space, so that it clears hands and rests. */
const WAY_OUT: Record<Zone, Vector3> = {
  // In the draw, cards cross the table while rests are standing.
  stock: new Vector3(0, 0, -0.36),
  dealing: BACK_FIRST,
  won: BACK_FIRST,
  talon: BACK_FIRST,
  turned: OFF_A_REST,
  bottom: OFF_A_REST,
  fan: new Vector3(0, 0.12, 0),
  laid: OFF_A_REST,
};

/** Between finger and thumb, or under other cards, a card can only slide: this far, in its own space. */
const ALONG_ITS_LENGTH = new Vector3(0, 0.085, 0);
const FROM_UNDER_THE_TALON = new Vector3(0.1, 0, 0);
/** The share of a flight that the slide takes, and the share after which the curve begins to take over. */
const SLIDE = { ends: 0.42, curveBegins: 0.26 };

const slideOf = (zone: Zone) => (zone === "fan" ? ALONG_ITS_LENGTH : null);

const from = new Pose();
const to = new Pose();
const offset = new Vector3();

function shifted(pose: Pose, by: Vector3, share = 1): Vector3 {
  return offset.copy(by).multiplyScalar(share).applyQuaternion(pose.quaternion).add(pose.position);
}

function slide(pose: Pose, by: Vector3 | null, progress: number): void {
  if (by) pose.position.copy(shifted(pose, by, MathUtils.smoothstep(progress, 0, SLIDE.ends)));
}

/** One of the 32 pieces of pasteboard. It has a face only while the viewer may know it. */
export class CardBody {
  face: string | null = null;
  zone: Zone = "stock";
  place: Place = NEAR;
  /** Its number within the zone, and the same number as it glides there when a fan closes a gap. */
  index = 0;
  slot = 0;
  /** The fan that it belongs to, and the one that it is leaving: that fan may move while it slides out. */
  fan: Fan | null = null;
  leaving: Fan | null = null;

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
  private slideOut: Vector3 | null = null;

  get height(): number {
    return this.pose.position.y;
  }

  get flying(): boolean {
    return this.progress < 1;
  }

  sendTo(zone: Zone, place: Place, seconds: number, beamer: Place | null, delay = 0): void {
    this.start.copy(this.pose);
    this.origin = this.zone;
    this.slideOut = this.zone === "talon" && zone === "bottom" ? FROM_UNDER_THE_TALON : slideOf(this.zone);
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
    const slideIn = slideOf(this.zone);
    from.copy(this.start);
    if (this.leaving) outOfFrame(from, this.leaving.inRoom);
    slide(from, this.slideOut, this.progress);
    slide(to.copy(target), slideIn, 1 - this.progress);
    const along = MathUtils.smoothstep(
      this.progress,
      this.slideOut ? SLIDE.curveBegins : 0,
      slideIn ? 1 - SLIDE.curveBegins : 1,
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
