import { GAME_KINDS, type GameKind } from "../../net/game";
import type { Character } from "../../net/messages";
import type { HandRecord, Step } from "../../net/review";
import { VARIANTS } from "../../net/rulebook";
import { PLACES } from "../../pacing/places";
import { laidOut } from "../../pacing/resting";
import { type Line, VACANT } from "../../pacing/shown";
import { EMPTY_TABLEAU, placeOf, seatAt, type Tableau, type Viewpoint } from "../../pacing/tableau";
import type { News, TableSource } from "./source";

/** A finished hand with all cards open, at whichever step is asked for. */
export class ReplaySource implements TableSource {
  readonly game: GameKind;
  private tell: ((news: News) => void) | null = null;
  private at = 0;

  constructor(
    private readonly record: HandRecord,
    private readonly cast: readonly Character[],
  ) {
    const seats = record.steps[0].held.length;
    this.game = GAME_KINDS.find((kind) => VARIANTS[kind].seats === seats) as GameKind;
  }

  open(tell: (news: News) => void): void {
    this.tell = tell;
    this.show(true);
  }

  /** `at` counts the record's steps. The cards travel only as they did in play: one step on. */
  seek(at: number): void {
    if (at === this.at) return;
    const cut = at !== this.at + 1;
    this.at = at;
    this.show(cut);
  }

  send(): boolean {
    return false;
  }

  close(): void {
    this.tell = null;
  }

  private show(cut: boolean): void {
    const { seat, steps, held_by_others: others } = this.record;
    const step = steps[this.at];
    const tableau = tableauOf(step, steps.slice(0, this.at), { seat, game: this.game });
    const shown = { ...VACANT, cast: this.cast, seq: step.seq, tableau, call: callOf(step) };
    this.tell?.({ type: "scene", seat, looksOn: others.includes(seat), shown, cut });
  }
}

function tableauOf(step: Step, earlier: readonly Step[], viewer: Viewpoint & { seat: number }): Tableau {
  const { held, trick, move, taker, trump, turned, bottom } = step;
  const seats = PLACES.map((place) => seatAt(place, viewer));
  const open = seats.map((seat) => (seat === null ? [] : held[seat]));
  // Only two players leave cards over; with four, a turned card is of a spare deck.
  const hasStock = VARIANTS[viewer.game].seats === 2;
  return {
    ...EMPTY_TABLEAU,
    own: held[viewer.seat],
    open,
    held: open.map((cards) => cards.length),
    laid: laidOut(trick, viewer),
    won: seats.map(
      (seat) =>
        earlier.flatMap((each) => (each.taker !== null && each.taker === seat ? each.trick : [])).length,
    ),
    stock: hasStock ? { turned, bottom } : null,
    spare: hasStock || trump ? null : turned,
    winning: taker === null ? null : placeOf(taker, viewer),
    toMove: move && placeOf(move.seat, viewer),
    trump,
  };
}

function callOf({ move, kraak }: Step): Line | null {
  if (!move || move.type === "play") return null;
  const { seat } = move;
  if (move.type === "swap") return { key: move.swaps ? "button.swap" : "button.keep", seat };
  if (move.type === "kraak") return { key: move.raises ? `call.raise${kraak}` : "call.pass", seat };
  return move.suit ? { key: "call.trump", seat, suit: move.suit } : { key: "call.pass", seat };
}
