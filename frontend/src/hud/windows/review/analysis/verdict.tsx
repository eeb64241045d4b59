import type { VNode } from "preact";
import { t } from "../../../../i18n";
import { reasonText } from "../../../../i18n/tips";
import type { Judgement, Step } from "../../../../net/review";
import { Figures } from "../../../controls/figures";
import { Sentence } from "../../../controls/sentence";
import { useWords } from "../../../table-context";
import { MoveFace, raisesBefore, sizeOf } from "../wording";

/** What the engine makes of a turn. Another seat's is told as to whoever sat there. */
export function Verdict({
  step,
  judgement,
  isOwn,
}: {
  step: Step;
  judgement: Judgement;
  isOwn: boolean;
}): VNode {
  const words = useWords();
  const { verdict, advice, why, cost, game_cost: gameCost } = judgement;
  const seat = step.move?.seat ?? 0;
  const swaysGame = gameCost && Math.abs(gameCost.mean) >= 0.5;
  return (
    <div key={step.seq} class="verdict" data-verdict={verdict}>
      <h3>{t(`review.verdict.${verdict === "forced" && !isOwn ? "noChoice" : verdict}`)}</h3>
      {!isOwn && why && <p class="small-print">{t("review.fromTheChair", { name: words.seatName(seat) })}</p>}
      {why && (
        <p>
          {advice && verdict === "mistake" && (
            <span class="advice">
              {t("review.engine")} <MoveFace move={advice} kraak={raisesBefore(step)} />{" "}
            </span>
          )}
          <Sentence text={reasonText(why, words, isOwn ? undefined : seat)} />
        </p>
      )}
      {why && (
        <Figures why={why}>
          {advice && cost && (
            <p translate={false}>
              {t("review.engine")} <MoveFace move={advice} kraak={raisesBefore(step)} />{" "}
              {t(cost.mean < 0 ? "review.gain" : "review.cost", { points: sizeOf(cost) })}
              {swaysGame &&
                `, ${t("review.gameCost", { percent: (gameCost.mean < 0 ? "+" : "−") + sizeOf(gameCost) })}`}
              {verdict === "close" && `. ${t("review.noise")}`}
            </p>
          )}
        </Figures>
      )}
    </div>
  );
}
