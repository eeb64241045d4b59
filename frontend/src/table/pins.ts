import { signal } from "@preact/signals";

export interface Pin {
  readonly element: HTMLElement;
  /** The viewer's card that it lies on, or else the place whose figure it labels. */
  readonly card?: string;
  readonly place?: number;
  /** Instead of either: the middle of the trick. */
  readonly trick?: boolean;
  /** Where it was last put, in CSS pixels. */
  x: number;
  y: number;
}

/** HUD elements that follow something on a table. The HUD hands them in, and whatever draws it moves them. */
export class Pins {
  readonly all: Pin[] = [];
  /** For a table that is not drawn frame by frame, and so must be told of a new pin. */
  readonly made = signal(0);
  /** How tall the message line has grown, in CSS pixels. The flat table keeps the viewer's cards above it. */
  readonly promptHeight = signal(0);

  /** Returns the function that unpins it. */
  add(element: HTMLElement, to: Pick<Pin, "card" | "place" | "trick">): () => void {
    const pin: Pin = { element, ...to, x: Number.NaN, y: Number.NaN };
    this.all.push(pin);
    this.made.value = this.made.peek() + 1;
    return () => void this.all.splice(this.all.indexOf(pin), 1);
  }
}
