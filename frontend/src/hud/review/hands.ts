/** Fetching hands and their analyses, and what follows from the two together. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { HandRecord, Judgement, Step } from "../../net/messages";
import { fetchAnalysis, fetchRecord, type Trouble } from "../../net/review";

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
  retry(): void;
}

/** Fetches the hands from `first` to `last`, one request at a time, and keeps all that has come. */
export function useHands(game: string, first: number, last: number): Hands {
  const hands = useRef(new Map<number, Reviewed>()).current;
  const [news, setNews] = useState<{ trouble: Hands["trouble"] }>({ trouble: null });
  const [tries, setTries] = useState(0);

  useEffect(() => {
    const leaving = new AbortController();
    const keep = (reviewed: Reviewed) => {
      hands.set(reviewed.record.number, reviewed);
      setNews({ trouble: null });
      return reviewed;
    };
    const complete = async (number: number): Promise<Trouble | null> => {
      let hand = hands.get(number);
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
    setNews({ trouble: null });
    void (async () => {
      let trouble: Trouble | null = null;
      for (let number = first; number <= last && !trouble; number++) trouble = await complete(number);
      if (trouble && !leaving.signal.aborted) setNews(trouble);
    })();
    return () => leaving.abort();
  }, [game, first, last, tries]);

  return { hands, trouble: news.trouble, retry: () => setTries(tries + 1) };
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
