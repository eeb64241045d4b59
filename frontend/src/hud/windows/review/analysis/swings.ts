/** The lines of the graphs: how far the viewer's side could expect to be ahead, turn by turn. */
import type { HandScore } from "../../../../net/review";
import { costOf, isMistake, momentsOf, type Reviewed, type Spot } from "../hands";

export interface Swing extends Spot {
  /** From 0 to 1. */
  readonly x: number;
  readonly lead: number;
  /** What a mistake took off the lead here, or null if there was none. */
  readonly drop: number | null;
}

const leadOf = ({ score }: HandScore, seat: number): number => score[seat % 2] - score[1 - (seat % 2)];

/** It begins level and, once all is judged, ends at the real score. */
export function swingsOfHand(hand: Reviewed): Swing[] {
  const { number, steps, score, seat } = hand.record;
  const last = steps.length - 1;
  const swing = (at: number, lead: number, drop: number | null = null): Swing => ({
    hand: number,
    at,
    x: at / last,
    lead,
    drop,
  });
  const turns = momentsOf(hand).map((moment) =>
    swing(moment.at, moment.judgement.outlook, isMistake(moment) ? Math.max(costOf(moment), 0) : null),
  );
  return [swing(0, 0), ...turns, ...(hand.done ? [swing(last, leadOf(score, seat))] : [])];
}

/** The hands one after another. One that is not judged yet is a straight line to its score. */
export function swingsOfGame(
  sheet: readonly HandScore[],
  hands: ReadonlyMap<number, Reviewed>,
  seat: number,
): Swing[] {
  let before = 0;
  return sheet.flatMap((line, index) => {
    const [hand, standing, lead] = [hands.get(index + 1), before, leadOf(line, seat)];
    const plain = [0, 1].map((x) => ({ hand: index + 1, at: 0, x, lead: x * lead, drop: null }));
    before += lead;
    return (hand?.done ? swingsOfHand(hand) : plain).map((swing) => ({
      ...swing,
      x: (index + swing.x) / sheet.length,
      lead: standing + swing.lead,
    }));
  });
}
