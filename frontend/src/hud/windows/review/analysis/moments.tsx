import type { VNode } from "preact";
import { t } from "../../../../i18n";
import { costliestFirst, costOf, isDecision, type Moment, type Spot } from "../hands";
import { MoveFace, raisesBefore, signed, stageOf } from "../wording";

interface Props {
  moments: readonly Moment[];
  done: boolean;
  /** Where the viewer is in a hand; without it the list is of a whole game. */
  current?: Spot;
  onPick(spot: Spot): void;
}

/** The mistakes, costliest first, under a count of the decisions. */
export function Moments({ moments, done, current, onPick }: Props): VNode {
  const mistakes = costliestFirst(moments);
  const decisions = moments.filter(isDecision);
  const best = decisions.filter(({ judgement }) => judgement.verdict === "best");
  return (
    <section class="moments" aria-busy={!done}>
      <h3>{t("review.costliest")}</h3>
      {mistakes.length > 0 ? (
        <ol>
          {mistakes.map((moment) => (
            <li key={moment.step.seq}>
              <button type="button" aria-current={current?.at === moment.at} onClick={() => onPick(moment)}>
                <Mistake moment={moment} withHand={!current} />
              </button>
            </li>
          ))}
        </ol>
      ) : (
        <p class="none">
          {t(done ? `review.${decisions.length ? "flawless" : "nothing"}` : "review.thinking")}
        </p>
      )}
      <p class="small-print" role="status">
        {done
          ? decisions.length > 0 &&
            t("review.count", { all: decisions.length, best: best.length, mistakes: mistakes.length })
          : mistakes.length > 0 && t("review.thinking")}
      </p>
    </section>
  );
}

function Mistake({ moment, withHand }: { moment: Moment; withHand: boolean }): VNode {
  const { step, judgement } = moment;
  const kraak = raisesBefore(step);
  // A move that wins points may still throw away the game.
  const cost =
    costOf(moment) >= 1 ? signed(-costOf(moment)) : `${signed(-(judgement.game_cost?.mean ?? 0))}%`;
  return (
    <>
      <span class="when">
        {withHand && `${t("review.hand", { number: moment.hand })} · `}
        {stageOf(step)}
      </span>
      {step.move && <MoveFace move={step.move} kraak={kraak} />}
      <span class="instead">{t("review.insteadOf")}</span>
      {judgement.advice && <MoveFace move={judgement.advice} kraak={kraak} />}
      <b class="cost" translate={false}>
        {cost}
      </b>
    </>
  );
}
