/** The viewer's cards that go without a click at their turn: one chosen beforehand, the last, a forced one. */
import { computed, signal } from "@preact/signals";
import { preferences } from "../browser/preferences";
import type { TableView } from "../net/game";
import { NEAR } from "../pacing/places";
import type { Shown } from "../pacing/shown";

interface Choice {
  readonly card: string;
  readonly game: string | null;
  /** How many cards the viewer held, which tells one of their turns from the next. */
  readonly held: number;
  /** They had already played to the trick on the table. */
  readonly forNextTrick: boolean;
}

export interface Company {
  /** Other people can time the viewer's moves. */
  readonly shared: boolean;
  /** A script is playing, and expects to be asked for every card. */
  readonly scripted: boolean;
}

export class NextCard {
  readonly choice = signal<Choice | null>(null);
  readonly chosen = computed(() => this.choice.value?.card ?? null);

  /** Chooses the card, or takes it back if it was chosen. */
  toggle(card: string, { game, tableau }: Shown): void {
    const choice = { card, game, held: tableau.own.length, forNextTrick: tableau.laid[NEAR] !== null };
    this.choice.value = card === this.chosen.peek() ? null : choice;
  }

  takeBack(): void {
    this.choice.value = null;
  }

  /** Drops a choice that was made for another situation than this one. */
  follow({ game, view, tableau }: Shown): void {
    const choice = this.choice.peek();
    if (!choice) return;
    const isSameTurn = game === choice.game && tableau.own.length === choice.held;
    if (!isSameTurn || !view || isBlindDiscard(choice, view)) this.takeBack();
  }

  /** The card to play now that it is the viewer's turn, if they need not be asked. */
  due({ tableau }: Shown, { shared, scripted }: Company): string | null {
    const [chosen, playable] = [this.chosen.peek(), tableau.playable ?? []];
    if (chosen !== null && playable.includes(chosen)) return chosen;
    // All can count that the last card is forced. That any other is, only its holder knows, and no delay
    // would hide it: a card that comes by itself is never as late as one that needs thought can be.
    const isLast = tableau.own.length === 1 && !scripted;
    const playsForced = preferences.peek().forced === "auto" && !shared;
    return playable.length === 1 && (isLast || playsForced) ? playable[0] : null;
  }
}

/** Chosen before its trick began, and then somebody led another suit. */
function isBlindDiscard({ card, held, forNextTrick }: Choice, { course, hand, seat }: TableView): boolean {
  const trick = course?.trick ?? [];
  const hasBegun = trick.length > 0 && hand?.length === held && trick.every((laid) => laid.seat !== seat);
  return forNextTrick && hasBegun && trick[0].card[1] !== card[1];
}
