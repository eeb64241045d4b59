/** Where cards lie on the table: on the rests, in won piles, and spread out between games. */
import { MathUtils } from "three";
import type { Place } from "../../pacing/places";
import { CARD, TABLE } from "../room/layout";
import { type Pose, scatter, X_AXIS } from "./pose";

/** The middle of a card's lower edge, its slope from the baize, and its size. */
const rest = (x: number, z: number, degrees: number, scale: number) =>
  ({ x, z, slope: MathUtils.degToRad(degrees), scale }) as const;

/** One for each place, then those of the turned and the bottom card. The trick's are sized to look alike. */
export const RESTS = [
  rest(0, 0.577, 59, 1.615),
  rest(-0.186, 0.24, 61, 2.295),
  rest(0, 0.195, 63, 2.355),
  rest(0.186, 0.24, 61, 2.295),
  rest(0.365, 0.19, 61, 1.75),
  rest(0.505, 0.19, 61, 1.75),
] as const;
export const SHOWN_RESTS = { turned: 4, bottom: 5 } as const;

/** How far a rest's ledge holds the card above the baize, for a card of scale 1. */
export const LEDGE_HEIGHT = 0.006;

export function laidPose(onRest: number, out: Pose): Pose {
  const { x, z, slope, scale } = RESTS[onRest];
  const half = (CARD.height * scale) / 2;
  out.position.set(x, TABLE.top + LEDGE_HEIGHT * scale + half * Math.sin(slope), z - half * Math.cos(slope));
  out.quaternion.setFromAxisAngle(X_AXIS, slope - Math.PI / 2);
  out.scale = scale;
  return out;
}

/** Won tricks lie crosswise on their winner's right, so that they can be counted. */
export function wonPose(place: Place, index: number, out: Pose): Pose {
  const trick = Math.floor(index / 4);
  const yaw = -0.55 + (trick % 2) * 0.5 + 0.06 * scatter(index + 32 * place);
  const level = TABLE.top + (index + 1) * CARD.thickness;
  return out.faceDown(0.28 + 0.004 * scatter(index + 7), level, 0.42, yaw).turnTo(place);
}

const TALON = { x: 0.26, z: 0.29, scale: 1.3 };

/** Klaberjass's stock, before the turned card: a card of it counted from below. */
export function talonPose(index: number, out: Pose): Pose {
  const { x, z, scale } = TALON;
  out.faceDown(x, TABLE.top + (index + 1) * CARD.thickness, z, Math.PI / 2 + 0.015 * scatter(index));
  out.scale = scale;
  return out;
}

/** The stock is spread in an arc behind the rests, to draw from. */
export function stockPose(index: number, out: Pose): Pose {
  const angle = (index - 15.5) * 0.04;
  const level = TABLE.top + 0.001 + index * 0.00012;
  out.faceDown(Math.sin(angle) * 0.6, level, Math.cos(angle) * 0.6 - 0.72, angle);
  out.scale = 1.4;
  return out;
}
