import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { fetchWhy, type Judgement, type Step, type Trouble } from "../../../../net/review";
import { useWords } from "../../../table-context";
import { Verdict } from "./verdict";

/** Another seat's move, explained on request from what that seat knew. */
export function Why({ game, hand, step }: { game: string; hand: number; step: Step }): VNode {
  const { seatName } = useWords();
  const [state, setState] = useState<Judgement | Trouble["trouble"] | "thinking" | null>(null);
  const ask = async () => {
    setState("thinking");
    for (;;) {
      const answer = await fetchWhy(game, hand, step.seq);
      if ("trouble" in answer) return setState(answer.trouble);
      if (answer.done) return setState(answer.judgements[0]);
    }
  };
  if (state === "thinking") return <p class="small-print">{t("review.thinking")}</p>;
  if (state && typeof state === "object") return <Verdict step={step} judgement={state} isOwn={false} />;
  return (
    <>
      <button type="button" class="button" data-action="why" onClick={ask}>
        {t("review.why", { name: seatName(step.move?.seat ?? 0) })}
      </button>
      {state && <p>{t(`review.trouble.${state}`)}</p>}
    </>
  );
}
