/** Fetching hands and their analyses, and what follows from the two together. */
import { useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { HandRecord, Judgement, Step } from "../../../net/review";
import { fetchAnalysis, fetchRecord, type Trouble } from "../../../net/review";

export interface Reviewed {
  readonly record: HandRecord;
  /** For the record's own turns, as far as they have come. */
  readonly judgements: readonly Judgement[];
  readonly done: boolean;
}

/** A step of a hand, by its place among the hand's steps. */
export interface Spot {
  readonly hand: number;
  readonly at: number;
}

export interface Moment extends Spot {
  readonly step: Step;
  readonly judgement: Judgement;
}

interface Hands {
  readonly hands: ReadonlyMap<number, Reviewed>;
  readonly trouble: Trouble["trouble"] | null;
}

/** Fetches the hands from `first` to `last`, one request at a time, and keeps all that has come. */
export function useHands(game: string, first: number, last: number, tries: number): Hands {
  const hands = useSignal<Hands["hands"]>(new Map());
  const [trouble, setTrouble] = useState<Hands["trouble"]>(null);

  useEffect(() => {
    const leaving = new AbortController();
    const keep = (reviewed: Reviewed) => {
      hands.value = new Map(hands.value).set(reviewed.record.number, reviewed);
      return reviewed;
    };
    const complete = async (number: number): Promise<Trouble | null> => {
      let hand = hands.value.get(number);
      if (!hand) {
        const record = await fetchRecord(game, number, leaving.signal);
        if ("trouble" in record) return record;
        hand = keep({ record, judgements: [], done: false });
      }
      while (!hand.done) {
        const analysis = await fetchAnalysis(game, number, leaving.signal);
        if ("trouble" in analysis) return analysis;
        // Another server process may not have come as far.
        if (analysis.judgements.length >= hand.judgements.length) hand = keep({ ...hand, ...analysis });
      }
      return null;
    };
    setTrouble(null);
    void (async () => {
      let met: Trouble | null = null;
      for (let number = first; number <= last && !met; number++) met = await complete(number);
      if (met && !leaving.signal.aborted) setTrouble(met.trouble);
    })();
    return () => leaving.abort();
  }, [game, first, last, tries]);

  return { hands: hands.value, trouble };
}

/** The viewer's turns that have been judged, in the order of play. */
export const momentsOf = ({ record, judgements }: Reviewed): Moment[] =>
  judgements.map((judgement, turn) => {
    const at = record.steps.findIndex((step) => step.seq === record.own_turns[turn]);
    return { hand: record.number, at, step: record.steps[at], judgement };
  });

export const isDecision = ({ judgement }: Moment): boolean => judgement.advice !== null;
export const isMistake = ({ judgement }: Moment): boolean => judgement.verdict === "mistake";
export const costOf = ({ judgement }: Moment): number => judgement.cost?.mean ?? 0;

export const costliestFirst = (moments: readonly Moment[]): Moment[] =>
  moments.filter(isMistake).sort((one, other) => costOf(other) - costOf(one));
