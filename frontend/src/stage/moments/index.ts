import { Group } from "three";
import { isLit, type Moments } from "../../pacing/moments/showing";
import { STEP } from "../../pacing/step";
import type { Choreography } from "../cards/choreography";
import type { Deck } from "../cards/meshes/deck";
import { CardLight } from "./card-light";
import { TableLight } from "./table-light";

/** One card can bring stuk, roem in its trick and the end of the hand. */
const MOST_AT_ONCE = 3;

/** The room's light for the moments that a table is showing. Nothing is drawn while there are none. */
export class MomentLights {
  readonly root = new Group();
  /** The lights then only come and go. */
  reducedMotion = false;
  private readonly onTable = Array.from({ length: MOST_AT_ONCE }, () => new TableLight());
  private readonly onCards: CardLight;

  constructor(
    private readonly moments: Moments,
    { bodies }: Choreography,
    deck: Deck,
  ) {
    this.onCards = new CardLight(bodies, deck.cards);
    this.root.add(this.onCards.mesh, ...this.onTable.map(({ mesh }) => mesh));
  }

  get shining(): boolean {
    return this.moments.showing.peek().some(isLit);
  }

  draw(alpha: number): void {
    const showing = this.moments.showing.peek();
    const late = (1 - alpha) * STEP;
    const oldest = Math.max(0, showing.length - MOST_AT_ONCE);
    for (let index = 0; index < MOST_AT_ONCE; index++) {
      this.onTable[index].draw(showing[oldest + index], late, this.reducedMotion);
    }
    this.onCards.draw(showing, late, this.reducedMotion);
  }
}
