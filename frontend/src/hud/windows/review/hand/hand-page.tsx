import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { HandRecord } from "../../../../net/review";
import { openPractice, type Trouble } from "../../../../net/review";
import { Icon } from "../../../controls/pictures/signs";
import { Sentence } from "../../../controls/sentence";
import { useNavigation } from "../../../navigation";
import { Known } from "../../../school/known";
import { TableContext, useWords } from "../../../table-context";
import { Graph, type Stretch } from "../analysis/graph";
import { HandLesson } from "../analysis/lesson";
import { Moments } from "../analysis/moments";
import { swingsOfHand } from "../analysis/swings";
import { Verdict } from "../analysis/verdict";
import { Why } from "../analysis/why";
import { momentsOf, type Reviewed, type Spot } from "../hands";
import { LeavingNote } from "../live-table";
import { useLiveTable, useTableOf } from "../subject";
import { account } from "../wording";
import { OpenTable } from "./open-table";
import { Stepper } from "./stepper";

interface Props {
  game: string;
  hand: Reviewed;
  at: number;
  onPick(spot: Spot): void;
}

export const HandPage = (props: Props): VNode => (
  <TableContext.Provider value={useTableOf(props.hand.record)}>
    <Page {...props} />
  </TableContext.Provider>
);

function Page({ game, hand, at, onPick }: Props): VNode {
  const words = useWords();
  const { t } = words;
  const { number, steps, own_turns: ownTurns } = hand.record;
  const [step, last] = [steps[at], steps.length - 1];
  const moments = momentsOf(hand);
  const judgement = moments.find((moment) => moment.at === at)?.judgement;
  const isOwn = ownTurns.includes(step.seq);
  const stops = steps.flatMap(({ seq }, index) => (ownTurns.includes(seq) ? [index] : []));
  return (
    <div class="hand-page">
      <Moments moments={moments} done={hand.done} current={{ hand: number, at }} onPick={onPick} />
      <OpenTable key={number} record={hand.record} at={at} judgement={judgement} />
      <Stepper at={at} last={last} stops={stops} onStep={(to) => onPick({ hand: number, at: to })} />
      <div class="commentary">
        <div role="status">
          <p class="account">
            <Sentence text={account(step, steps[at - 1], words)} />
          </p>
          {judgement && <Verdict step={step} judgement={judgement} isOwn />}
          {!isOwn && step.move && <Why key={step.seq} game={game} hand={number} step={step} />}
          {isOwn && !judgement && <p class="small-print">{t("review.thinking")}</p>}
          {at === 0 && <HandLesson hand={hand} onPick={onPick} />}
          {at === 0 && (
            <p class="small-print">
              {t(hand.record.held_by_others.length > 0 ? "review.formerPlayers" : "review.intro")}{" "}
              <span class="about-keys">{t("review.keys")}</span>
            </p>
          )}
          {step.known && step.trump && step.move && (
            <details class="folded">
              <summary>{words.say({ key: "known.then", seat: step.move.seat })}</summary>
              <Known known={step.known} trump={step.trump} />
            </details>
          )}
          {at === last && <Outcome record={hand.record} />}
        </div>
        {at < last && <TryAgain game={game} hand={number} seq={isOwn ? step.seq : step.seq + 1} />}
      </div>
      <Graph
        caption={t("review.handGraph")}
        swings={swingsOfHand(hand)}
        stretches={tricksOf(hand.record)}
        cursor={at / last}
        onPick={onPick}
      />
    </div>
  );
}

const tricksOf = ({ steps }: HandRecord): Stretch[] =>
  steps.flatMap((step, at) =>
    step.trick.length === 1 ? [{ x: (at - 1) / (steps.length - 1), name: String(step.trick_number) }] : [],
  );

function Outcome({ record: { score } }: { record: HandRecord }): VNode {
  const { t, teamName, teamsInOrder } = useWords();
  return (
    <p class="outcome" translate={false}>
      {t("sum.thisHand")}
      {teamsInOrder().map((team) => (
        <span key={team}>
          {teamName(team)} <b>{score.score[team]}</b>
        </span>
      ))}
      {score.nat && <mark>{t("sheet.nat")}</mark>}
      {score.pit !== null && <mark>{t("sheet.pit")}</mark>}
    </p>
  );
}

/** At the viewer's own move it takes that move back; elsewhere it goes on from the table as shown. */
function TryAgain(props: { game: string; hand: number; seq: number }): VNode {
  const table = useLiveTable();
  const { t } = table.words;
  const { token, cameFrom, goToTable } = useNavigation();
  const [state, setState] = useState<"opening" | Trouble["trouble"] | null>(null);
  const open = async () => {
    if (state === "opening") return;
    setState("opening");
    const answer = await openPractice(props.game, props.hand, props.seq);
    if ("trouble" in answer) return setState(answer.trouble);
    table.chairs.stepAway();
    goToTable(answer.table, table.terms.value.off_record ? cameFrom : token);
  };
  return (
    <div class="try-again">
      <button type="button" class="button" data-action="try-again" onClick={open}>
        <Icon name="again" />
        {t("review.tryAgain")}
      </button>
      {state && state !== "opening" ? <p role="alert">{t(`review.trouble.${state}`)}</p> : <LeavingNote />}
    </div>
  );
}
