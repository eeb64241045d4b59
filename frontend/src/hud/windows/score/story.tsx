import type { VNode } from "preact";
import type { HandScore } from "../../../net/review";
import { Sentence } from "../../controls/sentence";
import { useWords } from "../../table-context";

/** Why a hand was won or lost, in a sentence. */
export function HandStory({ hand: { maker, tally, nat, pit } }: { hand: HandScore }): VNode {
  const { t, teamsInOrder } = useWords();
  const side = (team: number) => (team === teamsInOrder()[0] ? "ours" : "theirs");
  const [players, others] = [maker % 2, 1 - (maker % 2)].map((team) => tally.points[team] + tally.roem[team]);
  const key = pit === null ? `${nat ? "nat" : "made"}.${side(maker % 2)}` : `pit.${side(pit)}`;
  return (
    <p class="hand-story">
      <Sentence text={t(`story.${key}`, { players, others })} />
    </p>
  );
}
