import type { Arranged, Zone } from "../deck/arrange";
import { NEAR, type Place } from "../pacing/places";

/** One of the flat table's 32 cards. It has a face only while the viewer may know it. */
export class Piece implements Arranged {
  face: string | null = null;
  zone: Zone = "stock";
  place: Place = NEAR;
  index = 0;
  slot = 0;
  /** How long its latest journey takes, and waits before it begins, at the normal tempo. */
  seconds = 0;
  delay = 0;

  constructor(readonly number: number) {
    this.index = number;
  }

  get height(): number {
    return this.index;
  }

  sendTo(zone: Zone, place: Place, seconds: number, _beamer: Place | null, delay = 0): void {
    Object.assign(this, { zone, place, seconds, delay });
  }
}
