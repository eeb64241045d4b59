import { batch, signal } from "@preact/signals";
import { arrange } from "../deck/arrange";
import { CARDS_IN_DECK, dealingBy, planOf, SKIM_SECONDS } from "../pacing/deal-plan";
import { EMPTY_TABLEAU, type Tableau } from "../pacing/tableau";
import { COLLECT_SECONDS } from "../pacing/timing";
import type { TableTop } from "../table/model";
import { Piece } from "./piece";

const SHAKE_SECONDS = 0.45;

/** Which card is where on the flat table. The style sheet moves them there. */
export class FlatTableTop implements TableTop {
  readonly pieces = Array.from({ length: CARDS_IN_DECK }, (_, number) => new Piece(number));
  readonly scene = signal({ tableau: EMPTY_TABLEAU, cut: true });
  /** Since the shuffle began; below zero while the cards are on their way to the dealer. */
  readonly dealingSeconds = signal(0);
  readonly shaken = signal<string | null>(null);
  private shakeSeconds = 0;

  show(tableau: Tableau, cut: boolean): void {
    const beginsDeal = tableau.dealer !== null && tableau.dealer !== this.scene.peek().tableau.dealer;
    // A card that stays in its zone only closes a gap, or is raised.
    for (const piece of this.pieces) piece.seconds = piece.delay = 0;
    arrange(this.pieces, tableau);
    batch(() => {
      if (beginsDeal) this.dealingSeconds.value = -COLLECT_SECONDS;
      if (cut) this.dealingSeconds.value = dealingBy(planOf(tableau).seconds, tableau);
      this.scene.value = { tableau, cut };
    });
  }

  shake(card: string): void {
    this.shaken.value = card;
    this.shakeSeconds = SHAKE_SECONDS;
  }

  advance(seconds: number): void {
    this.shakeSeconds -= seconds;
    if (this.shakeSeconds <= 0) this.shaken.value = null;
    const { tableau } = this.scene.peek();
    if (tableau.dealer === null) return;
    const dealing = dealingBy(this.dealingSeconds.peek() + seconds, tableau);
    if (dealing >= 0) for (const piece of this.pieces) piece.seconds = SKIM_SECONDS;
    this.dealingSeconds.value = dealing;
  }
}
