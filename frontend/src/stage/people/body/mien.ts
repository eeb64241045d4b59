import { MathUtils } from "three";
import { FAR, type Place, RIGHT } from "../../../pacing/places";
import { STEP } from "../../../pacing/step";
import type { Cues } from "../cues";
import { Spring } from "../easing";

/** In seconds from when a good card is played: it has been read, and the glance and the smile are over. */
const REGARD = { from: 0.45, glanceUntil: 1.9, smileUntil: 2.6 };
const NOD = { from: 0.75, seconds: 0.85, depth: MathUtils.degToRad(5) };
/** How far the head goes over to the right. */
const TILT = { smile: MathUtils.degToRad(-4), thought: MathUtils.degToRad(5) };
/** An opponent's good card gets this much of a thoughtful look. */
const RESPECT = 0.7;
/** Turns are short, so thought sets in while the player before is still to move. */
const THINKING_AHEAD = 0.3;

/** A nod that goes with a remark is this much deeper. */
const WITH_A_REMARK = 1.8;

const dipAfter = (seconds: number): number =>
  Math.sin(Math.PI * MathUtils.clamp(seconds / NOD.seconds, 0, 1)) ** 2;

/** What a face shows: thought on its own turn, and regard for someone else's good card. */
export class Mien {
  readonly smile = new Spring(7);
  readonly thought = new Spring(5);
  /** Whom it glances at, counted clockwise from itself. */
  glanceAt: Place | null = null;
  /** In radians: the head's dip, and its tilt to the right. */
  nod = 0;
  tilt = 0;
  private regarded: Place = FAR;
  private seconds = Number.POSITIVE_INFINITY;
  private sinceRemark = Number.POSITIVE_INFINITY;

  /** With a remark. */
  nodNow(): void {
    this.sinceRemark = 0;
  }

  step(cues: Cues, liveliness: number): void {
    this.seconds = cues.snap ? Number.POSITIVE_INFINITY : this.seconds + STEP;
    if (cues.goodCardBy && this.seconds > REGARD.glanceUntil) {
      this.regarded = cues.goodCardBy;
      this.seconds = 0;
    }
    const { seconds } = this;
    const regarding = seconds > REGARD.from && seconds < REGARD.smileUntil;
    const pleased = regarding && this.regarded === FAR;
    const pondering = !cues.holdsCards ? 0 : cues.ownTurn ? 1 : cues.active === RIGHT ? THINKING_AHEAD : 0;
    this.glanceAt = regarding && seconds < REGARD.glanceUntil ? this.regarded : null;
    this.smile.follow(Number(pleased), cues.snap);
    this.thought.follow(pleased ? 0 : Math.max(pondering, regarding ? RESPECT : 0), cues.snap);

    this.sinceRemark += STEP;
    const approval = this.regarded === FAR ? dipAfter(seconds - NOD.from) : 0;
    this.nod = liveliness * NOD.depth * Math.max(approval, WITH_A_REMARK * dipAfter(this.sinceRemark));
    this.tilt = liveliness * (TILT.smile * this.smile.value + TILT.thought * this.thought.value);
  }
}
