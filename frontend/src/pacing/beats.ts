/** Cuts one update from the server into the moments that a person can follow. */

import type { TableUpdate, TableView } from "../net/game";
import type { Play, Trick } from "../net/messages";
import { planOf, SHUFFLE_ENDS } from "./deal-plan";
import { earnedBy, type Moment, momentOf, roemTotal } from "./moments/moment";
import { laidOut, resting, tableauOf } from "./resting";
import type { Shown } from "./shown";
import { EMPTY_TABLEAU, nearSeat, placeOf, type Tableau } from "./tableau";
import { COLLECT_SECONDS, FLIGHT_SECONDS, GATHER_SECONDS, PICK_UP_SECONDS, SWAP_SECONDS } from "./timing";

export interface Beat {
  readonly change: Partial<Shown>;
  /** How long it is before the next may begin, at the normal tempo. */
  readonly seconds: number;
  /** How long its cards travel, where they go on beside what follows. */
  readonly travel?: number;
  /** It begins only when those of earlier beats have landed. */
  readonly whenStill?: true;
  /** What a click does: it ends a pause in which nothing moves, or cuts past motion that shows no card. */
  readonly skip?: "pause" | "cut";
  /** Its window waits for the viewer. */
  readonly waits?: true;
  /** Begins with it, and goes on by itself. */
  readonly moment?: Moment;
  /** Takes its place where no time passes, and it would never be seen. */
  readonly instantly?: Beat;
}

export const READ_TRICK_SECONDS = 1;
const CALL_SECONDS = 0.8;
const PASS_SECONDS = 0.45;
/** From one card to the next, whoever plays it and whatever they hold. */
const CARD_SECONDS = 0.42;
/** A trick that is being gathered has this much start on the next lead. */
const CLEAR_SECONDS = 0.2;
/** The viewer need not be shown what they have just said or played themself. */
const KNOWN_SECONDS = 0.3;
/** The table has a nat or a pit to itself for this long, before the sum covers it. */
const VERDICT_SECONDS = 1.3;

const LANDED: Beat = { change: {}, seconds: 0, whenStill: true };

/** `before` is how the cards will lie when the update's turn comes. */
export function beatsOf(update: TableUpdate, before: Tableau): Beat[] {
  const begin: Beat = { change: { atRest: false, window: null }, seconds: 0 };
  const { line, ...rest } = resting(update);
  // A computer player's card follows too soon for anyone to read that it is their turn.
  const { view, terms } = update;
  const isFleeting = !terms.shared && view.phase === "play" && view.turn !== view.seat;
  const end: Beat = { change: isFleeting ? rest : { ...rest, line }, seconds: 0 };
  const beats = update.events.flatMap((event) => [
    ...momentBeats(event, view),
    ...eventBeats(event, update, before),
  ]);
  return [begin, ...beats, end];
}

function momentBeats(event: TableUpdate["events"][number], view: TableView): Beat[] {
  const moment = momentOf(event, view);
  if (!moment) return [];
  if (event.type === "scored") return [{ ...LANDED, moment, seconds: VERDICT_SECONDS, skip: "pause" }];
  return [event.type === "trick" ? { ...LANDED, moment } : { change: {}, moment, seconds: 0 }];
}

/** The next dealer shuffles while the sum is read. */
export function shuffleAhead({ view }: TableUpdate): Beat[] {
  if (view.phase !== "hand-over" || view.next_dealer === null) return [];
  return [shuffleBeat(view.next_dealer, view)];
}

function eventBeats(event: TableUpdate["events"][number], update: TableUpdate, before: Tableau): Beat[] {
  const { view } = update;
  switch (event.type) {
    case "drawn":
      return drawBeats(update);
    case "dealt":
      return dealBeats(view, before);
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
      return [callBeat("stuk", event.seat, PASS_SECONDS)];
    case "trick":
      return update.terms.coached ? coachedBeats(event.trick, view) : trickBeats(event.trick, view);
    case "scored":
      // The last hand's sum comes before the result; any other stays up until the next deal.
      if (view.phase !== "game-over") return [LANDED];
      return [
        LANDED,
        { change: { view, phase: "hand-over", window: "sum", line: null }, seconds: 0, waits: true },
      ];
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
      { change: { line: { key: "line.redraw" } }, seconds: 2 * READ_TRICK_SECONDS, skip: "pause" },
      { change: { tableau: returned }, seconds: FLIGHT_SECONDS },
    ];
  });
  return [clear, ...turns];
}

function dealingTableau(seat: number, view: TableView): Tableau {
  const stock = view.stock && { turned: null, bottom: null };
  return { ...EMPTY_TABLEAU, dealer: placeOf(seat, view), stock };
}

function shuffleBeat(seat: number, view: TableView): Beat {
  const tableau = { ...dealingTableau(seat, view), holdsDeal: true };
  return { change: { tableau }, seconds: 0, travel: COLLECT_SECONDS + SHUFFLE_ENDS };
}

function dealBeats(view: TableView, before: Tableau): Beat[] {
  const seat = view.dealer ?? nearSeat(view);
  const tableau = dealingTableau(seat, view);
  return [
    ...(before.dealer === tableau.dealer ? [] : [shuffleBeat(seat, view)]),
    { change: { view, phase: view.phase, line: { key: "line.deals", seat } }, seconds: 0, skip: "cut" },
    { change: { tableau }, seconds: planOf(tableau).seconds - SHUFFLE_ENDS, whenStill: true, skip: "cut" },
    {
      change: { tableau: { ...inactive(view), spare: null } },
      seconds: CALL_SECONDS,
      travel: PICK_UP_SECONDS,
    },
    ...spareBeats(view),
  ];
}

function spareBeats(view: TableView): Beat[] {
  const card = view.course?.spare;
  if (!card) return [];
  const change = { tableau: inactive(view), line: { key: "line.turned", card } };
  return [{ change, seconds: CALL_SECONDS }];
}

/** The cards as they are after the action, before anyone is given the turn. */
const inactive = (view: TableView): Tableau => ({ ...tableauOf(view), playable: null, toMove: null });

/** The next player thinks while the cards before theirs are still on their way. */
const thinking = (view: TableView): Tableau => ({ ...tableauOf(view), playable: null });

function callBeat(word: string, seat: number, seconds: number): Beat {
  const change = { line: { key: `line.${word}`, seat }, call: { key: `call.${word}`, seat } };
  return { change, seconds, skip: "pause" };
}

function trumpBeats(seat: number, suit: string, view: TableView): Beat[] {
  const line = { key: "line.named", seat, suit };
  const call = { key: "call.trump", seat, suit };
  // Where no kraken follows, the announcements are already in the view; they are not for showing yet.
  const tally = { ...view.tally, roem: [0, 0] };
  const told = { ...view, announcement_winner: null, tally, needs: null } as TableView;
  const change = { view: told, tableau: inactive(view), line, call };
  // In Klaberjass three more cards each are dealt meanwhile.
  if (view.stock) return [{ change, seconds: PICK_UP_SECONDS + PASS_SECONDS, whenStill: true }];
  return [{ change, seconds: seat === view.seat ? KNOWN_SECONDS : CALL_SECONDS, skip: "pause" }];
}

function swapBeats(seat: number, view: TableView): Beat[] {
  const tableau = { ...inactive(view), toMove: placeOf(seat, view) };
  const line = { key: "line.swaps", seat, card: view.stock?.turned };
  return [{ change: { tableau, line }, seconds: SWAP_SECONDS + PASS_SECONDS }];
}

function announcementBeats(view: TableView): Beat[] {
  if (view.announcement_winner === null) {
    return [{ change: { line: { key: "line.noRoem" } }, seconds: CALL_SECONDS, skip: "pause" }];
  }
  const count = roemTotal(earnedBy(view, "announced"));
  const line = { key: "roem.result", seat: view.announcement_winner, count };
  const instantly: Beat = {
    change: { view, phase: "roem", window: "roem", line: null },
    seconds: 0,
    waits: true,
  };
  return [{ change: { view, line }, seconds: CALL_SECONDS, skip: "pause", instantly }];
}

function playBeats({ seat, card }: Play, view: TableView): Beat[] {
  const after = inactive(view);
  const taken = view.course?.trick.length === 0 ? view.course.tricks.at(-1) : undefined;
  // A fourth card joins the other three before the trick is anyone's.
  const tableau = taken ? { ...after, ...stillLaid(taken, after.won, view) } : thinking(view);
  const change = { tableau, line: { key: "line.plays", seat, card } };
  return [{ change, seconds: CARD_SECONDS, travel: FLIGHT_SECONDS }];
}

function stillLaid(trick: Trick, won: readonly number[], viewer: TableView): Partial<Tableau> {
  const winning = placeOf(trick.winner, viewer);
  return {
    laid: laidOut(trick.cards, viewer),
    won: won.map((count, place) => (place === winning ? count - trick.cards.length : count)),
    winning,
  };
}

function trickBeats(trick: Trick, view: TableView): Beat[] {
  const [seat, count] = [trick.winner, roemTotal(trick.roem)];
  const line = { key: count ? "line.takesWithRoem" : "line.takes", seat, count };
  const known = trick.cards.at(-1)?.seat === view.seat ? KNOWN_SECONDS : 0;
  const call = count ? { key: "call.roem", seat, count } : null;
  return [
    {
      change: { line, call },
      seconds: READ_TRICK_SECONDS - known + (count ? PASS_SECONDS : 0),
      whenStill: true,
      skip: "pause",
    },
    { change: { tableau: thinking(view) }, seconds: CLEAR_SECONDS, travel: GATHER_SECONDS },
  ];
}

/** The trick lies there, with why it was won, until the pupil has read that. */
function coachedBeats(trick: Trick, view: TableView): Beat[] {
  const [reading, gathering] = trickBeats(trick, view);
  const card = trick.cards.find(({ seat }) => seat === trick.winner)?.card ?? "";
  const suits = trick.cards.map((laid) => laid.card[1]);
  const isAlone = suits.filter((suit) => suit === card[1]).length === 1;
  const why =
    card[1] !== suits[0]
      ? isAlone
        ? "ruffed"
        : "overruffed"
      : card[1] === view.course?.trump
        ? "highestTrump"
        : "highest";
  const line = { key: `coach.${why}`, seat: trick.winner, card, suit: suits[0], count: trick.points };
  return [
    { ...reading, change: { ...reading.change, view, line, window: "trick" }, seconds: 0, waits: true },
    { ...gathering, change: { ...gathering.change, line: reading.change.line, window: null } },
  ];
}
