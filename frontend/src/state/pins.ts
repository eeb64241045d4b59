/** HUD elements that follow something in the room. The HUD hands them in and the stage moves them. */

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

/** Returns the function that unpins it. */
export function pin(element: HTMLElement, to: Pick<Pin, "card" | "place">): () => void {
  const entry: Pin = { element, ...to, x: Number.NaN, y: Number.NaN };
  pins.push(entry);
  return () => void pins.splice(pins.indexOf(entry), 1);
}
