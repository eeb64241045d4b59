import type { VNode } from "preact";
import { t } from "../../i18n";
import { say } from "../../i18n/words";
import type { SeatView } from "../../net/messages";
import { HOME } from "../operator";
import { Answers, Window } from "../window";

export function DrawWindow({ view, onYes }: { view: SeatView; onYes: () => void }): VNode {
  const highest = view.drawn?.rounds.flat().findLast((laid) => laid.seat === view.drawn?.winner);
  const dealer =
    view.game === "klaberjass" ? view.drawn?.rounds.at(-1)?.find((laid) => laid !== highest) : undefined;
  return (
    <Window title={t("draw.title")} place="low">
      <p>{say({ key: "draw.result", ...(dealer ?? highest) })}</p>
      <Answers yes={t("button.yes")} onYes={onYes}>
        <a class="button" href={HOME}>
          {t("button.no")}
        </a>
      </Answers>
    </Window>
  );
}
