/** The viewer's cards that go without a click at their turn: one chosen beforehand, the last, a forced one. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { preferences } from "../browser/preferences";
import type { TableView } from "../net/game";
import type { ClientMessage } from "../net/messages";
import type { Presenter } from "../pacing/pacer";
import { NEAR } from "../pacing/places";
import type { Shown } from "../pacing/shown";
import type { Tableau } from "../pacing/tableau";

interface Choice {
  readonly card: string;
  readonly game: string | null;
  /** How many cards the viewer held, which tells one of their turns from the next. */
  readonly held: number;
  /** They had already played to the trick on the table. */
  readonly forNextTrick: boolean;
}

interface Company {
  readonly mayPlay: boolean;
  /** Other people can time the viewer's moves. */
  readonly shared: boolean;
  /** A script is playing, and expects to be asked for every card. */
  readonly scripted: boolean;
}

interface Table {
  readonly awaitingAnswer: ReadonlySignal<boolean>;
  company(): Company;
  show: Presenter;
  request(message: ClientMessage): void;
  refuse(card: string, view: TableView): void;
}

/** Stands between the pacer and the table, so that a turn which needs no answer is never offered. */
export class NextCard {
  readonly choice = signal<Choice | null>(null);
  readonly chosen = computed(() => this.choice.value?.card ?? null);
  /** The viewer's turn, while their card is on its way to the server. It shows only if that fails. */
  unoffered: Shown | null = null;
  private turnSeen: Tableau | null = null;

  constructor(private readonly table: Table) {}

  /** Chooses the card, or takes it back if it was chosen. */
  toggle(card: string, { game, tableau }: Shown): void {
    const choice = { card, game, held: tableau.own.length, forNextTrick: tableau.laid[NEAR] !== null };
    this.choice.value = card === this.chosen.peek() ? null : choice;
  }

  takeBack(): void {
    this.choice.value = null;
  }

  forget(): void {
    this.unoffered = null;
    this.takeBack();
  }

  pass(next: Shown, cut: boolean): void {
    const choice = this.choice.peek();
    if (choice && !stillStands(choice, next)) this.takeBack();
    if (this.unoffered && this.table.awaitingAnswer.peek() && !cut) this.unoffered = next;
    else if (next.tableau.playable && next.tableau !== this.turnSeen) this.takeTurn(next, cut);
    else this.show(next, cut);
  }

  offerUnlessPlayed(): void {
    if (this.unoffered && !this.table.awaitingAnswer.peek()) this.show(this.unoffered, false);
  }

  private takeTurn(turn: Shown, cut: boolean): void {
    const { game, seq, view, tableau } = turn;
    this.turnSeen = tableau;
    const chosen = this.chosen.peek();
    const card = cardDue(tableau, chosen, this.table.company());
    const move = view?.legal?.find((each) => each.type === "play" && each.card === card);
    if (move && !cut) this.unoffered = turn;
    else this.show(turn, cut);
    if (chosen && view?.refusals?.[chosen]) this.table.refuse(chosen, view);
    if (move && game) this.table.request({ type: "move", move, game, seq });
    this.offerUnlessPlayed();
  }

  private show(next: Shown, cut: boolean): void {
    this.unoffered = null;
    if (next.tableau.playable) this.takeBack();
    this.table.show(next, cut);
  }
}

function cardDue({ own, playable }: Tableau, chosen: string | null, company: Company): string | null {
  if (!playable || !company.mayPlay) return null;
  if (chosen !== null && playable.includes(chosen)) return chosen;
  // All can count that the last card is forced. That any other is, only its holder knows, and no delay
  // would hide it: a card that comes by itself is never as late as one that needs thought can be.
  const isLast = own.length === 1 && !company.scripted;
  const playsForced = preferences.peek().forced === "auto" && !company.shared;
  return playable.length === 1 && (isLast || playsForced) ? playable[0] : null;
}

function stillStands(choice: Choice, { game, view, tableau }: Shown): boolean {
  const isSameTurn = game === choice.game && tableau.own.length === choice.held;
  return isSameTurn && view !== null && !isBlindDiscard(choice, view);
}

/** Chosen before its trick began, and then somebody led another suit. */
function isBlindDiscard({ card, held, forNextTrick }: Choice, { course, hand, seat }: TableView): boolean {
  const trick = course?.trick ?? [];
  const hasBegun = trick.length > 0 && hand?.length === held && trick.every((laid) => laid.seat !== seat);
  return forNextTrick && hasBegun && trick[0].card[1] !== card[1];
}
