/** How a view looks when nothing is under way. */

import type { TableUpdate, TableView } from "../net/game";
import type { Laid } from "../net/messages";
import { PLACES } from "./places";
import type { Line, Shown } from "./shown";
import { placeOf, seatAt, type Tableau, type Viewpoint } from "./tableau";

const WINDOWS: Partial<Record<TableView["phase"], Shown["window"]>> = {
  draw: "draw",
  "hand-over": "sum",
  "game-over": "game-over",
};

export function resting({ game, seq, cast, view, terms }: TableUpdate): Shown {
  const allPassed = view.phase === "hand-over" && !view.course?.trump;
  const window = allPassed ? "redeal" : (WINDOWS[view.phase] ?? null);
  // Without the seven there is nothing to decide, and the server passes for the viewer. Only among friends
  // are they asked all the same, or the pause would tell who holds it.
  const atRest = terms.shared || view.phase !== "swap" || view.legal?.length !== 1;
  const [tableau, line] = [tableauOf(view), atRest ? prompt(view) : null];
  return { game, seq, cast, view, phase: view.phase, tableau, atRest, window, line, call: null };
}

export function tableauOf(view: TableView): Tableau {
  const seats = PLACES.map((place) => seatAt(place, view));
  const placeOrNull = (seat: number | null) => (seat === null ? null : placeOf(seat, view));
  const tricks = view.course?.tricks ?? [];
  const playable = (view.legal ?? []).flatMap((move) => (move.type === "play" ? [move.card] : []));
  return {
    dealer: null,
    holdsDeal: false,
    own: view.hand ?? [],
    open: null,
    held: seats.map((seat) => (seat === null ? 0 : (view.card_counts[seat] ?? 0))),
    laid: laidOut(view.course?.trick ?? view.drawn?.rounds.flat() ?? [], view),
    stock: stockOf(view),
    spare: view.course?.trump === null ? view.course.spare : null,
    spareRefused: view.phase === "trump",
    won: seats.map((seat) => tricks.flatMap((trick) => (trick.winner === seat ? trick.cards : [])).length),
    winning: placeOrNull(view.drawn?.winner ?? view.trick_winner),
    toMove: view.phase === "swap" ? null : placeOrNull(view.turn),
    trump: view.course?.trump ?? null,
    playable: playable.length ? playable : null,
  };
}

function stockOf({ stock }: TableView): Tableau["stock"] {
  if (!stock) return null;
  const swapped = stock.swaps.some((swap) => swap.swaps);
  return { turned: swapped ? `7${stock.turned[1]}` : stock.turned, bottom: stock.bottom };
}

/** Each place's latest card. */
export const laidOut = (cards: readonly Laid[], viewer: Viewpoint): (string | null)[] =>
  PLACES.map((place) => cards.findLast((laid) => laid.seat === seatAt(place, viewer))?.card ?? null);

function prompt(view: TableView): Line | null {
  if (view.turn === null) return null;
  if (view.phase === "kraak") return { key: `line.mayRaise${view.kraak}`, seat: view.turn };
  const spare = view.course?.spare;
  if (spare && view.phase === "bid") return { key: "line.mayPlay", seat: view.turn, suit: spare[1] };
  if (spare && view.phase === "trump") return { key: "line.mustName", seat: view.turn };
  if (view.rules.trump === "free" && !view.course?.trump) {
    return { key: view.phase === "bid" ? "line.mayChoose" : "line.mustChoose", seat: view.turn };
  }
  if (view.phase === "bid") {
    const key = (view.stock?.bids.length ?? 0) < 2 ? "line.mayTake" : "line.mayName";
    return { key, seat: view.turn, card: view.stock?.turned };
  }
  if (view.phase === "swap") {
    if (!view.legal?.length) return null;
    return view.legal.length > 1
      ? { key: "line.maySwap", card: view.stock?.turned }
      : { key: "line.noSeven" };
  }
  if (view.phase === "trump") return { key: "line.toName", seat: view.turn };
  return { key: view.course?.trick.length ? "line.toPlay" : "line.toLead", seat: view.turn };
}
