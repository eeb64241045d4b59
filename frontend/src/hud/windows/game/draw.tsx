import type { VNode } from "preact";
import { HOME } from "../../../browser/operator";
import { t } from "../../../i18n";
import type { TableView } from "../../../net/game";
import { VARIANTS } from "../../../net/rulebook";
import { Sentence } from "../../controls/sentence";
import { Window } from "../../controls/window";
import { useTable } from "../../table-context";
import { BoardNote } from "../account/board-note";
import { DrawMark } from "../fair/mark";
import { LeaveButton } from "../friends/lobby";
import { ReadyAnswers } from "../friends/ready";

export function DrawWindow({ view }: { view: TableView }): VNode {
  const table = useTable();
  const { say } = table.words;
  const highest = view.drawn?.rounds.flat().findLast((laid) => laid.seat === view.drawn?.winner);
  const dealer =
    VARIANTS[view.game].draws_for === "dealer"
      ? view.drawn?.rounds.at(-1)?.find((laid) => laid !== highest)
      : undefined;
  return (
    <Window title={t("draw.title")} place="low">
      <p>
        <DrawMark small />
        <Sentence text={say({ key: "draw.result", ...(dealer ?? highest) })} />
      </p>
      {table.terms.value.coached && (
        <p class="hand-story">
          <Sentence text={t("coach.draw", { target: view.target })} />
        </p>
      )}
      <BoardNote view={view} />
      <ReadyAnswers yes={t("button.yes")} onYes={() => table.proceed()}>
        {table.chairs.seating.value ? (
          <LeaveButton />
        ) : (
          <a class="button" href={HOME}>
            {t("button.no")}
          </a>
        )}
      </ReadyAnswers>
    </Window>
  );
}
