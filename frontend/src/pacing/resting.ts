/** How a view looks when nothing is under way. */
import type { Laid, SeatView, Update } from "../net/messages";
import { PLACES } from "../room/layout";
import type { Line, Shown } from "../state/shown";
import { placeOf, seatAt, type Tableau } from "../state/tableau";

const WINDOWS: Partial<Record<SeatView["phase"], Shown["window"]>> = {
  draw: "draw",
  "hand-over": "sum",
  "game-over": "game-over",
};

export function resting({ game, seq, cast, view }: Update): Shown {
  const window = WINDOWS[view.phase] ?? null;
  const [tableau, line] = [tableauOf(view), prompt(view)];
  return { game, seq, cast, view, phase: view.phase, tableau, atRest: true, window, line, call: null };
}

export function tableauOf(view: SeatView): Tableau {
  const seats = PLACES.map((place) => seatAt(place, view.seat));
  const placeOrNull = (seat: number | null) => (seat === null ? null : placeOf(seat, view.seat));
  const tricks = view.course?.tricks ?? [];
  const playable = view.legal.flatMap((move) => (move.type === "play" ? [move.card] : []));
  return {
    dealer: null,
    own: view.hand,
    held: seats.map((seat) => view.card_counts[seat]),
    laid: laidOut(view.course?.trick ?? view.drawn?.rounds.flat() ?? [], view.seat),
    won: seats.map((seat) => tricks.flatMap((trick) => (trick.winner === seat ? trick.cards : [])).length),
    winning: placeOrNull(view.drawn?.winner ?? view.trick_winner),
    toMove: placeOrNull(view.turn),
    trump: view.course?.trump ?? null,
    playable: playable.length ? playable : null,
  };
}

/** Each place's latest card. */
export const laidOut = (cards: readonly Laid[], viewer: number): (string | null)[] =>
  PLACES.map((place) => cards.findLast((laid) => laid.seat === seatAt(place, viewer))?.card ?? null);

function prompt(view: SeatView): Line | null {
  if (view.turn === null) return null;
  if (view.phase === "kraak") return { key: `line.mayRaise${view.kraak}`, seat: view.turn };
  if (view.phase === "trump") return { key: "line.toName", seat: view.turn };
  return { key: view.course?.trick.length ? "line.toPlay" : "line.toLead", seat: view.turn };
}
