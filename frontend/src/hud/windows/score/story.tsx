import type { VNode } from "preact";
import type { HandScore } from "../../../net/review";
import { roemTotal } from "../../../pacing/moments/moment";
import { Sentence } from "../../controls/sentence";
import { useWords } from "../../table-context";

const SOURCES = ["announced", "trick", "stuk-in-hand"] as const;

/** Why a hand was won or lost, and where its roem came from. */
export function HandStory({ hand: { maker, tally, nat, pit } }: { hand: HandScore }): VNode {
  const { t, teamName, teamsInOrder } = useWords();
  const side = (team: number) => (team === teamsInOrder()[0] ? "ours" : "theirs");
  const [players, others] = [maker % 2, 1 - (maker % 2)].map((team) => tally.points[team] + tally.roem[team]);
  const key = pit === null ? `${nat ? "nat" : "made"}.${side(maker % 2)}` : `pit.${side(pit)}`;
  const shares = teamsInOrder().flatMap((team) =>
    SOURCES.flatMap((source) => {
      const earned = tally.earned.filter((item) => item.seat % 2 === team && item.source === source);
      const points = roemTotal(earned.map(({ combination }) => combination));
      return points ? [t(`story.from.${source}`, { points, team: teamName(team) })] : [];
    }),
  );
  const roem = shares.length ? ` ${t("story.roem", { shares: shares.join(", ") })}` : "";
  return (
    <p class="hand-story">
      <Sentence text={t(`story.${key}`, { players, others }) + roem} />
    </p>
  );
}
