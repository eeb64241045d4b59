/** Cuts one update from the server into the moments that a person can follow. */

import type { TableUpdate, TableView } from "../net/game";
import type { Combination, Play, Trick } from "../net/messages";
import { laidOut, resting, tableauOf } from "./resting";
import type { Shown } from "./shown";
import { EMPTY_TABLEAU, nearSeat, placeOf, type Tableau } from "./tableau";
import {
  COLLECT_SECONDS,
  DEALING_SECONDS,
  FLIGHT_SECONDS,
  GATHER_SECONDS,
  PICK_UP_SECONDS,
  SWAP_SECONDS,
  TWO_HANDED_DEALING_SECONDS,
} from "./timing";

export interface Beat {
  readonly change: Partial<Shown>;
  /** How long it stays, at the normal tempo. */
  readonly seconds: number;
  /** Its window waits for the viewer. */
  readonly waits?: true;
}

export const READ_TRICK_SECONDS = 1.1;
const CALL_SECONDS = 1.2;
const PASS_SECONDS = 0.7;
/** The same before every move of another seat, so that the pause tells nothing about their cards. */
const PONDER_SECONDS = 0.4;

export function beatsOf(update: TableUpdate): Beat[] {
  const { view } = update;
  const begin: Beat = { change: { atRest: false, window: null, call: null }, seconds: 0 };
  const othersTurn = view.turn !== null && view.turn !== view.seat;
  const end: Beat = { change: resting(update), seconds: othersTurn ? PONDER_SECONDS : 0 };
  return [begin, ...update.events.flatMap((event) => eventBeats(event, update)), end];
}

function eventBeats(event: TableUpdate["events"][number], update: TableUpdate): Beat[] {
  const { view } = update;
  switch (event.type) {
    case "drawn":
      return drawBeats(update);
    case "dealt":
      return dealBeats(view);
    case "trump":
      return trumpBeats(event.seat, event.suit, view);
    case "bid":
      return event.suit
        ? trumpBeats(event.seat, event.suit, view)
        : [callBeat("pass", event.seat, PASS_SECONDS)];
    case "kraak":
      if (!event.raises) return [callBeat("pass", event.seat, PASS_SECONDS)];
      return [callBeat(`raise${view.kraak}`, event.seat, 1.5 * CALL_SECONDS)];
    case "swap":
      return event.swaps ? swapBeats(event.seat, view) : [];
    case "announced":
      return announcementBeats(view);
    case "play":
      return playBeats(event, view);
    case "stuk":
      return [callBeat("stuk", event.seat, CALL_SECONDS)];
    case "trick":
      return trickBeats(event.trick, view);
    case "scored":
      // The last hand's sum comes before the result; any other stays up until the next deal.
      if (view.phase !== "game-over") return [];
      return [{ change: { view, phase: "hand-over", window: "sum", line: null }, seconds: 0, waits: true }];
  }
}

function drawBeats({ game, cast, view }: TableUpdate): Beat[] {
  const rounds = view.drawn?.rounds ?? [];
  const clear: Beat = {
    change: { game, cast, view, phase: "draw", tableau: EMPTY_TABLEAU, line: { key: "line.draw" } },
    seconds: FLIGHT_SECONDS,
  };
  const turns = rounds.flatMap((_, index): Beat[] => {
    const tableau = { ...EMPTY_TABLEAU, laid: laidOut(rounds.slice(0, index + 1).flat(), view) };
    const drawing: Beat = { change: { tableau }, seconds: FLIGHT_SECONDS };
    if (index === rounds.length - 1) return [drawing];
    const tied = laidOut(rounds[index + 1], view);
    const returned = { ...tableau, laid: tableau.laid.map((card, place) => (tied[place] ? null : card)) };
    return [
      drawing,
      { change: { line: { key: "line.redraw" } }, seconds: 2 * READ_TRICK_SECONDS },
      { change: { tableau: returned }, seconds: FLIGHT_SECONDS },
    ];
  });
  return [clear, ...turns];
}

function dealBeats(view: TableView): Beat[] {
  const seat = view.dealer ?? nearSeat(view);
  const stock = view.stock && { turned: null, bottom: null };
  const dealing = { ...EMPTY_TABLEAU, dealer: placeOf(seat, view), stock };
  return [
    {
      change: { view, phase: view.phase, tableau: dealing, line: { key: "line.deals", seat } },
      seconds: COLLECT_SECONDS + (stock ? TWO_HANDED_DEALING_SECONDS : DEALING_SECONDS),
    },
    { change: { tableau: { ...inactive(view), spare: null } }, seconds: PICK_UP_SECONDS },
    ...spareBeats(view),
  ];
}

function spareBeats(view: TableView): Beat[] {
  const card = view.course?.spare;
  if (!card) return [];
  return [{ change: { tableau: inactive(view), line: { key: "line.turned", card } }, seconds: CALL_SECONDS }];
}

/** The cards as they are after the action, before anyone is given the turn. */
const inactive = (view: TableView): Tableau => ({ ...tableauOf(view), playable: null, toMove: null });

function callBeat(word: string, seat: number, seconds: number): Beat {
  return { change: { line: { key: `line.${word}`, seat }, call: { key: `call.${word}`, seat } }, seconds };
}

function trumpBeats(seat: number, suit: string, view: TableView): Beat[] {
  const line = { key: "line.named", seat, suit };
  const call = { key: "call.trump", seat, suit };
  const seconds = CALL_SECONDS + (view.stock ? PICK_UP_SECONDS : 0);
  // Where no kraken follows, the announcements are already in the view; they are not for showing yet.
  const told = { ...view, announcement_winner: null, tally: { ...view.tally, roem: [0, 0] } } as TableView;
  return [{ change: { view: told, tableau: inactive(view), line, call }, seconds }];
}

function swapBeats(seat: number, view: TableView): Beat[] {
  const tableau = { ...inactive(view), toMove: placeOf(seat, view) };
  const line = { key: "line.swaps", seat, card: view.stock?.turned };
  return [{ change: { tableau, line }, seconds: SWAP_SECONDS + PASS_SECONDS }];
}

function announcementBeats(view: TableView): Beat[] {
  if (view.announcement_winner === null) {
    return [{ change: { line: { key: "line.noRoem" }, call: null }, seconds: CALL_SECONDS }];
  }
  return [
    { change: { view, phase: "roem", window: "roem", line: null, call: null }, seconds: 0, waits: true },
  ];
}

function playBeats({ seat, card }: Play, view: TableView): Beat[] {
  const after = inactive(view);
  const taken = view.course?.trick.length === 0 ? view.course.tricks.at(-1) : undefined;
  // A fourth card joins the other three before the trick is anyone's.
  const tableau = taken ? { ...after, ...stillLaid(taken, after.won, view) } : after;
  return [{ change: { tableau, line: { key: "line.plays", seat, card } }, seconds: FLIGHT_SECONDS }];
}

function stillLaid(trick: Trick, won: readonly number[], viewer: TableView): Partial<Tableau> {
  const winning = placeOf(trick.winner, viewer);
  return {
    laid: laidOut(trick.cards, viewer),
    won: won.map((count, place) => (place === winning ? count - trick.cards.length : count)),
    winning,
  };
}

export const roemTotal = (combinations: readonly Combination[]): number =>
  combinations.reduce((sum, each) => sum + each.points, 0);

function trickBeats(trick: Trick, view: TableView): Beat[] {
  const [seat, count] = [trick.winner, roemTotal(trick.roem)];
  const line = { key: count ? "line.takesWithRoem" : "line.takes", seat, count };
  const call = count ? { key: "call.roem", seat, count } : null;
  return [
    { change: { line, call }, seconds: READ_TRICK_SECONDS + (count ? PASS_SECONDS : 0) },
    { change: { tableau: inactive(view) }, seconds: GATHER_SECONDS },
  ];
}
