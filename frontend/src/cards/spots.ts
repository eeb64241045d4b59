/** Where cards lie on the table: on the rests, in won piles, and spread out between games. */
import { MathUtils } from "three";
import { CARD, type Place, TABLE } from "../room/layout";
import { type Pose, scatter, X_AXIS } from "./pose";

const LAID_SCALE = 1.76;

/** Each place's rest: the middle of the card's lower edge, its slope from the baize, and its size. */
export const RESTS = [
  { x: 0, z: 0.18, slope: MathUtils.degToRad(52), scale: LAID_SCALE },
  { x: -0.175, z: 0.01, slope: MathUtils.degToRad(55), scale: LAID_SCALE * 1.06 },
  { x: 0, z: -0.29, slope: MathUtils.degToRad(66), scale: LAID_SCALE * 1.2 },
  { x: 0.175, z: 0.01, slope: MathUtils.degToRad(55), scale: LAID_SCALE * 1.06 },
] as const;

/** How far a rest's ledge holds the card above the baize, for a card of scale 1. */
export const LEDGE_HEIGHT = 0.006;

export function laidPose(place: Place, out: Pose): Pose {
  const { x, z, slope, scale } = RESTS[place];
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

const TALON = { x: 0.17, z: 0.05, scale: 1.75 };

/** Klaberjass's stock, on the viewer's right: a card of it counted from below, or one of the two shown cards. */
export function talonPose(card: number | "turned" | "bottom", out: Pose): Pose {
  const { x, z, scale } = TALON;
  if (typeof card === "number") {
    out.faceDown(x, TABLE.top + (card + 2) * CARD.thickness, z, Math.PI / 2 + 0.015 * scatter(card));
  } else {
    // The turned card's head, with its index, sticks out from under the stock.
    if (card === "turned") out.position.set(x, TABLE.top + CARD.thickness, z - 0.095);
    else out.position.set(x + 0.17, TABLE.top + CARD.thickness, z - 0.1);
    out.quaternion.setFromAxisAngle(X_AXIS, -Math.PI / 2);
  }
  out.scale = scale;
  return out;
}

/** The stock is spread in an arc before the viewer, to draw from. */
export function stockPose(index: number, out: Pose): Pose {
  const angle = (index - 15.5) * 0.043;
  const level = TABLE.top + 0.001 + index * 0.00012;
  return out.faceDown(Math.sin(angle) * 0.42, level, Math.cos(angle) * 0.42 - 0.09, angle);
}
