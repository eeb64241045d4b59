/** Cuts one update from the server into the moments that a person can follow. */
import type { Combination, Kraak, Play, SeatView, Trick, Update } from "../net/messages";
import type { Shown } from "../state/shown";
import { EMPTY_TABLEAU, placeOf } from "../state/tableau";
import { laidOut, resting, tableauOf } from "./resting";
import { COLLECT_SECONDS, DEALING_SECONDS, FLIGHT_SECONDS, GATHER_SECONDS, PICK_UP_SECONDS } from "./timing";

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

export function beatsOf(update: Update): Beat[] {
  const { view } = update;
  const begin: Beat = { change: { atRest: false, window: null, call: null }, seconds: 0 };
  const othersTurn = view.turn !== null && view.turn !== view.seat;
  const end: Beat = { change: resting(update), seconds: othersTurn ? PONDER_SECONDS : 0 };
  return [begin, ...update.events.flatMap((event) => eventBeats(event, update)), end];
}

function eventBeats(event: Update["events"][number], update: Update): Beat[] {
  const { view } = update;
  switch (event.type) {
    case "drawn":
      return drawBeats(update);
    case "dealt":
      return dealBeats(view);
    case "trump": {
      const { seat, suit } = event;
      const [line, call] = [
        { key: "line.named", seat, suit },
        { key: "call.trump", seat, suit },
      ];
      return [{ change: { view, tableau: tableauOf(view), line, call }, seconds: CALL_SECONDS }];
    }
    case "kraak":
      return kraakBeats(event, view);
    case "announced":
      return announcementBeats(view);
    case "play":
      return playBeats(event, view);
    case "stuk": {
      const [line, call] = [
        { key: "line.stuk", seat: event.seat },
        { key: "call.stuk", seat: event.seat },
      ];
      return [{ change: { line, call }, seconds: CALL_SECONDS }];
    }
    case "trick":
      return trickBeats(event.trick, view);
    case "scored":
      // The last hand's sum comes before the result; any other stays up until the next deal.
      if (view.phase !== "game-over") return [];
      return [{ change: { view, phase: "hand-over", window: "sum", line: null }, seconds: 0, waits: true }];
  }
}

function drawBeats({ game, cast, view }: Update): Beat[] {
  const rounds = view.drawn?.rounds ?? [];
  const clear: Beat = {
    change: { game, cast, view, phase: "draw", tableau: EMPTY_TABLEAU, line: { key: "line.draw" } },
    seconds: FLIGHT_SECONDS,
  };
  const turns = rounds.flatMap((_, index): Beat[] => {
    const tableau = { ...EMPTY_TABLEAU, laid: laidOut(rounds.slice(0, index + 1).flat(), view.seat) };
    const drawing: Beat = { change: { tableau }, seconds: FLIGHT_SECONDS };
    if (index === rounds.length - 1) return [drawing];
    const tied = laidOut(rounds[index + 1], view.seat);
    const returned = { ...tableau, laid: tableau.laid.map((card, place) => (tied[place] ? null : card)) };
    return [
      drawing,
      { change: { line: { key: "line.redraw" } }, seconds: 2 * READ_TRICK_SECONDS },
      { change: { tableau: returned }, seconds: FLIGHT_SECONDS },
    ];
  });
  return [clear, ...turns];
}

function dealBeats(view: SeatView): Beat[] {
  const seat = view.dealer ?? view.seat;
  const dealing = { ...EMPTY_TABLEAU, dealer: placeOf(seat, view.seat) };
  return [
    {
      change: { view, phase: "trump", tableau: dealing, line: { key: "line.deals", seat } },
      seconds: COLLECT_SECONDS + DEALING_SECONDS,
    },
    { change: { tableau: tableauOf(view) }, seconds: PICK_UP_SECONDS },
  ];
}

function kraakBeats({ seat, raises }: Kraak, view: SeatView): Beat[] {
  const word = raises ? `raise${view.kraak}` : "pass";
  const [line, call] = [
    { key: `line.${word}`, seat },
    { key: `call.${word}`, seat },
  ];
  return [{ change: { line, call }, seconds: raises ? 1.5 * CALL_SECONDS : PASS_SECONDS }];
}

function announcementBeats(view: SeatView): Beat[] {
  if (view.announcement_winner === null) {
    return [{ change: { line: { key: "line.noRoem" }, call: null }, seconds: CALL_SECONDS }];
  }
  return [
    { change: { view, phase: "roem", window: "roem", line: null, call: null }, seconds: 0, waits: true },
  ];
}

function playBeats({ seat, card }: Play, view: SeatView): Beat[] {
  const after = { ...tableauOf(view), playable: null, toMove: null };
  const taken = view.course?.trick.length === 0 ? view.course.tricks.at(-1) : undefined;
  // A fourth card joins the other three before the trick is anyone's.
  const tableau = taken ? { ...after, ...stillLaid(taken, after.won, view.seat) } : after;
  return [{ change: { tableau, line: { key: "line.plays", seat, card } }, seconds: FLIGHT_SECONDS }];
}

function stillLaid(trick: Trick, won: readonly number[], viewer: number): Partial<Shown["tableau"]> {
  const winning = placeOf(trick.winner, viewer);
  return {
    laid: laidOut(trick.cards, viewer),
    won: won.map((count, place) => (place === winning ? count - trick.cards.length : count)),
    winning,
  };
}

export const roemTotal = (combinations: readonly Combination[]): number =>
  combinations.reduce((sum, each) => sum + each.points, 0);

function trickBeats(trick: Trick, view: SeatView): Beat[] {
  const [seat, count] = [trick.winner, roemTotal(trick.roem)];
  const line = { key: count ? "line.takesWithRoem" : "line.takes", seat, count };
  const call = count ? { key: "call.roem", seat, count } : null;
  const gathered = { ...tableauOf(view), playable: null, toMove: null };
  return [
    { change: { line, call }, seconds: READ_TRICK_SECONDS + (count ? PASS_SECONDS : 0) },
    { change: { tableau: gathered }, seconds: GATHER_SECONDS },
  ];
}
