import type { VNode } from "preact";
import { t } from "../../../../i18n";
import { reasonSentence } from "../../../../i18n/tips";
import type { Judgement, Step } from "../../../../net/review";
import { Sentence } from "../../../controls/sentence";
import { MoveFace, raisesBefore, sizeOf } from "../wording";

/** What the engine makes of one of the viewer's turns. */
export function Verdict({ step, judgement }: { step: Step; judgement: Judgement }): VNode {
  const { verdict, advice, cost, game_cost: gameCost } = judgement;
  const swaysGame = gameCost && Math.abs(gameCost.mean) >= 0.5;
  return (
    <div key={step.seq} class="verdict" data-verdict={verdict}>
      <h3>{t(`review.verdict.${verdict}`)}</h3>
      {cost && (
        <p class="figures" translate={false}>
          {t(cost.mean < 0 ? "review.gain" : "review.cost", { points: sizeOf(cost) })}
          {swaysGame && (
            <small>
              {t("review.gameCost", { percent: (gameCost.mean < 0 ? "+" : "−") + sizeOf(gameCost) })}
            </small>
          )}
        </p>
      )}
      {verdict === "close" && <p class="small-print">{t("review.noise")}</p>}
      {advice && (
        <p>
          {cost && (
            <span class="advice">
              {t("review.engine")} <MoveFace move={advice.move} kraak={raisesBefore(step)} />{" "}
            </span>
          )}
          <Sentence text={reasonSentence(advice)} />
        </p>
      )}
    </div>
  );
}
