import type { VNode } from "preact";
import { HOME } from "../../../browser/operator";
import { t } from "../../../i18n";
import { say } from "../../../i18n/words";
import type { SeatView } from "../../../net/messages";
import { VARIANTS } from "../../../net/rulebook";
import type { Session } from "../../../table/model";
import { company } from "../../../table/seating";
import { Window } from "../../controls/window";
import { LeaveButton } from "../friends/lobby";
import { ReadyAnswers } from "../friends/ready";

export function DrawWindow({ view, session }: { view: SeatView; session: Session }): VNode {
  const highest = view.drawn?.rounds.flat().findLast((laid) => laid.seat === view.drawn?.winner);
  const dealer =
    VARIANTS[view.game].draws_for === "dealer"
      ? view.drawn?.rounds.at(-1)?.find((laid) => laid !== highest)
      : undefined;
  return (
    <Window title={t("draw.title")} place="low">
      <p>{say({ key: "draw.result", ...(dealer ?? highest) })}</p>
      <ReadyAnswers yes={t("button.yes")} onYes={() => session.proceed()}>
        {company.value ? (
          <LeaveButton session={session} />
        ) : (
          <a class="button" href={HOME}>
            {t("button.no")}
          </a>
        )}
      </ReadyAnswers>
    </Window>
  );
}
