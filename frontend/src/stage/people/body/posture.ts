import { MathUtils } from "three";
import { STEP } from "../../../pacing/step";
import { Spring } from "../easing";
import type { Random } from "../random";

/** One way to sit, in degrees. */
export interface Attitude {
  /** The trunk: forward, over to its right, and its right shoulder ahead. */
  lean: number;
  side: number;
  twist: number;
  /** The head, over to its right. */
  tilt: number;
}

const HELD_SECONDS = [9, 22] as const;
const SHIFT_RATE = 2.2;

/** Goes from one of a figure's attitudes to another now and then, whatever the game does. In radians. */
export class Posture {
  readonly lean = new Spring(SHIFT_RATE);
  readonly side = new Spring(SHIFT_RATE);
  readonly twist = new Spring(SHIFT_RATE);
  readonly tilt = new Spring(SHIFT_RATE);
  private current = 0;
  private secondsLeft: number;

  constructor(
    private readonly attitudes: readonly Attitude[],
    private readonly random: Random,
  ) {
    this.secondsLeft = random.between(HELD_SECONDS[0], HELD_SECONDS[1]);
  }

  /** A shuffle takes both hands, so the dealer sits square. */
  step(dealing: boolean, lively: boolean, snap: boolean): void {
    const { attitudes, random } = this;
    if (lively) this.secondsLeft -= STEP;
    if (this.secondsLeft < 0) {
      this.current = (this.current + Math.floor(random.between(1, attitudes.length))) % attitudes.length;
      this.secondsLeft = random.between(HELD_SECONDS[0], HELD_SECONDS[1]);
    }
    const { lean, side, twist, tilt } = attitudes[this.current];
    const scale = dealing ? 0 : MathUtils.DEG2RAD;
    this.lean.follow(lean * scale, snap);
    this.side.follow(side * scale, snap);
    this.twist.follow(twist * scale, snap);
    this.tilt.follow(tilt * scale, snap);
  }
}
