/** A riffle on the table, laid out for the near place: part the deck, raise the halves, let go, square up. */
import { Euler, MathUtils } from "three";
import {
  CARDS_IN_DECK,
  FALLING,
  RIFFLE_SECONDS,
  SHUFFLE_ENDS,
  SHUFFLE_STARTS,
  SQUARING,
} from "../../pacing/deal-plan";
import { CARD, TABLE } from "../room/layout";
import { outOfFrame } from "./frame";
import { Pose, scatter } from "./pose";

const { degToRad, smoothstep } = MathUtils;

/** The dealer's left half and hand, or their right. */
export type Side = -1 | 1;

export const DECK = { z: TABLE.baizeRadius - 0.1, cards: CARDS_IN_DECK } as const;

/** The other phases of a riffle, from and to, as shares of it. */
const PARTING = [0, 0.24] as const;
const RAISING = [0.19, 0.4] as const;
const LOWERING = [0.5, 0.8] as const;
const ONE_FALL = 0.05;

const PARTED = 0.066;
/** Raised halves move in again, so that their ends overlap as they fall. */
const OVERLAP = 0.015;
const RAISED = degToRad(24);
const SPLAYED = degToRad(5);
/** The hands let the halves slide out a little from under them. */
const SLIP = 0.016;

const hinge = new Pose();
const angles = new Euler(0, 0, 0, "YXZ");

const during = (share: number, phase: readonly [number, number]) => smoothstep(share, phase[0], phase[1]);
const apartAt = (share: number) => during(share, PARTING) * (1 - during(share, SQUARING));

function shareOfRiffle(seconds: number): number {
  return seconds <= SHUFFLE_STARTS || seconds >= SHUFFLE_ENDS
    ? 0
    : (seconds - SHUFFLE_STARTS) / RIFFLE_SECONDS;
}

/** The outer end of a half, which stays down while its inner end is raised. */
function hingeOf(side: Side, level: number, share: number, held: number): Pose {
  const apart = apartAt(share);
  const raised = during(share, RAISING);
  const tilt = RAISED * raised * (1 - during(share, LOWERING)) * held;
  const fromMiddle = CARD.height / 2 + apart * (PARTED - OVERLAP * raised);
  hinge.position.set(side * fromMiddle, TABLE.top + level * CARD.thickness, DECK.z);
  hinge.quaternion.setFromEuler(angles.set(0, side * SPLAYED * apart ** 3, -side * tilt));
  return hinge;
}

/** The card that is `level` from the bottom, counting from 1. Before and after, the deck lies squared. */
export function shuffledPose(level: number, seconds: number, out: Pose): Pose {
  const side = level % 2 ? -1 : 1;
  const share = shareOfRiffle(seconds);
  const falls = MathUtils.lerp(FALLING[0], FALLING[1], level / DECK.cards);
  const fallen = smoothstep(share, falls, falls + ONE_FALL);
  const untidy = scatter(level) * (0.008 + 0.05 * fallen * apartAt(share));
  out.faceDown((-side * CARD.height) / 2, 0, 0, Math.PI / 2 + untidy);
  return outOfFrame(out, hingeOf(side, level, share, 1 - fallen));
}

/** What a shuffling hand holds on to: the middle of the top of its half, with Y up and X to the right. */
export function shufflingFrame(side: Side, seconds: number, out: Pose): Pose {
  const share = shareOfRiffle(seconds);
  out.position.set(-side * (CARD.height / 2 + SLIP * apartAt(share)), 0, 0);
  out.quaternion.identity();
  return outOfFrame(out, hingeOf(side, DECK.cards + 0.5, share, 1));
}
