/** Where cards lie on the table: on the rests, in won piles, and spread out between games. */
import { MathUtils } from "three";
import type { Place } from "../../pacing/places";
import { CARD, TABLE } from "../room/layout";
import { type Pose, scatter, X_AXIS } from "./pose";

const LAID_SCALE = 1.76;

/** The middle of a card's lower edge, its slope from the baize, and its size. */
const rest = (x: number, z: number, degrees: number, scale: number) =>
  ({ x, z, slope: MathUtils.degToRad(degrees), scale }) as const;

/** One for each place, then those of Klaberjass's two shown cards. */
export const RESTS = [
  rest(0, 0.2, 48, LAID_SCALE),
  rest(-0.175, 0.01, 55, LAID_SCALE * 1.06),
  rest(0, -0.325, 66, LAID_SCALE * 1.2),
  rest(0.175, 0.01, 55, LAID_SCALE * 1.06),
  rest(0.23, -0.03, 55, 1.5),
  rest(0.355, -0.03, 55, 1.5),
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
  return out.faceDown(0.235 + 0.004 * scatter(index + 7), level, 0.285, yaw).turnTo(place);
}

const TALON = { x: 0.3, z: 0.11, scale: 1.5 };

/** Klaberjass's stock, before the turned card: a card of it counted from below. */
export function talonPose(index: number, out: Pose): Pose {
  const { x, z, scale } = TALON;
  out.faceDown(x, TABLE.top + (index + 1) * CARD.thickness, z, Math.PI / 2 + 0.015 * scatter(index));
  out.scale = scale;
  return out;
}

/** The stock is spread in an arc before the viewer, to draw from. */
export function stockPose(index: number, out: Pose): Pose {
  const angle = (index - 15.5) * 0.043;
  const level = TABLE.top + 0.001 + index * 0.00012;
  return out.faceDown(Math.sin(angle) * 0.42, level, Math.cos(angle) * 0.42 - 0.09, angle);
}
