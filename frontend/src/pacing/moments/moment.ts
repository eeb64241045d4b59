/** The moments that matter, as an event of the server's holds them. */
import type { TableUpdate, TableView } from "../../net/game";
import type { Combination, HandScore, Trick } from "../../net/messages";
import type { Place } from "../places";
import { placeOf } from "../tableau";

export type MomentKind = "roem" | "stuk" | "kraak" | "nat" | "pit";

export interface Moment {
  readonly kind: MomentKind;
  /** Who earned it or called it, and for a nat the maker. */
  readonly place: Place;
  /** The cards that make it. They light up wherever the viewer sees their faces. */
  readonly cards: readonly string[];
  /** How many times the hand has been raised; 1 for anything but a kraak. */
  readonly times: number;
  readonly roem: EarnedPoints | null;
  /** The hand that ended in this nat or pit. */
  readonly hand: HandScore | null;
}

export interface EarnedPoints {
  readonly source: "announced" | "trick" | "stuk-in-hand";
  readonly team: number;
  readonly points: number;
  /** The team's roem without them. */
  readonly before: number;
}

export const roemTotal = (combinations: readonly Combination[]): number =>
  combinations.reduce((sum, each) => sum + each.points, 0);

/** The combinations that a seat, or anyone, was paid for. */
export const earnedBy = (
  { tally }: TableView,
  source: EarnedPoints["source"],
  seat?: number,
): Combination[] =>
  tally.earned
    .filter((item) => item.source === source && item.seat === (seat ?? item.seat))
    .map((item) => item.combination);

/** `view` is the one after the event. */
export function momentOf(event: TableUpdate["events"][number], view: TableView): Moment | undefined {
  switch (event.type) {
    case "kraak":
      return event.raises ? { ...plain("kraak", event.seat, view), times: view.kraak } : undefined;
    case "announced":
      if (view.announcement_winner === null) return;
      return earning("announced", view.announcement_winner, earnedBy(view, "announced"), view);
    case "stuk":
      return earning("stuk-in-hand", event.seat, earnedBy(view, "stuk-in-hand"), view);
    case "trick":
      return inTrick(event.trick, view);
    case "scored":
      return ending(view);
    default:
      return;
  }
}

function plain(kind: MomentKind, seat: number, view: TableView): Moment {
  return { kind, place: placeOf(seat, view), cards: [], times: 1, roem: null, hand: null };
}

function earning(source: EarnedPoints["source"], seat: number, made: Combination[], view: TableView): Moment {
  const [team, points] = [seat % 2, roemTotal(made)];
  return {
    ...plain(made.some(({ kind }) => kind === "stuk") ? "stuk" : "roem", seat, view),
    cards: made.flatMap(({ cards }) => cards),
    roem: { source, team, points, before: view.tally.roem[team] - points },
  };
}

function inTrick({ winner, roem }: Trick, view: TableView): Moment | undefined {
  return roem.length > 0 ? earning("trick", winner, roem, view) : undefined;
}

/** A defenders' pit is nat too, and the greater news. */
function ending(view: TableView): Moment | undefined {
  const [hand, last] = [view.sheet.at(-1), view.course?.tricks.at(-1)];
  if (!hand || !last) return;
  if (hand.pit !== null) return { ...plain("pit", last.winner, view), hand };
  return hand.nat ? { ...plain("nat", hand.maker, view), hand } : undefined;
}
