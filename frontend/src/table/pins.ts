/** HUD elements that follow something in the room. The HUD hands them in and the stage moves them. */
import { signal } from "@preact/signals";

export interface Pin {
  readonly element: HTMLElement;
  /** The viewer's card that it lies on, or else the place whose figure it labels. */
  readonly card?: string;
  readonly place?: number;
  /** Where it was last put, in CSS pixels. */
  x: number;
  y: number;
}

export const pins: Pin[] = [];
/** For a table that is not drawn frame by frame, and so must be told of a new pin. */
export const pinsMade = signal(0);

/** Returns the function that unpins it. */
export function pin(element: HTMLElement, to: Pick<Pin, "card" | "place">): () => void {
  const entry: Pin = { element, ...to, x: Number.NaN, y: Number.NaN };
  pins.push(entry);
  pinsMade.value = pinsMade.peek() + 1;
  return () => void pins.splice(pins.indexOf(entry), 1);
}
