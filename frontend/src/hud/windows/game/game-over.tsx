import type { VNode } from "preact";
import { BRAND, HOME } from "../../../browser/operator";
import { t } from "../../../i18n";
import { othersNames } from "../../../i18n/words";
import type { SeatView } from "../../../net/messages";
import type { Session } from "../../../table/model";
import { company } from "../../../table/seating";
import { terms } from "../../../table/signals";
import { Answers, Window } from "../../controls/window";
import { InviteButton } from "../friends/invite";
import { LeaveButton } from "../friends/lobby";
import { ReadyAnswers } from "../friends/ready";
import { ReviewButton } from "../review";
import { leavePractice } from "../review/practice";
import { OtherGameButton } from "./other-game";
import { Sheet } from "./sheet";

export function GameOverWindow({ view, session }: { view: SeatView; session: Session }): VNode {
  const outcome = view.winner === view.seat % 2 ? "won" : "lost";
  return (
    <Window title={t(`gameOver.${outcome}.title`)}>
      <p>
        {t(`gameOver.${outcome}.text`, othersNames())}{" "}
        {view.totals[0] === view.totals[1] && t("gameOver.tie")}
      </p>
      <Sheet view={view} />
      {company.value ? (
        <ReadyAnswers yes={t("friends.rematch")} onYes={() => session.rematch()}>
          <ReviewButton />
          <LeaveButton session={session} />
        </ReadyAnswers>
      ) : terms.value.off_record ? (
        <Answers yes={t("review.practice.back")} onYes={() => leavePractice(session)}>
          <ReviewButton />
        </Answers>
      ) : (
        <Answers yes={t("gameOver.again")} onYes={() => session.newGame()}>
          <ReviewButton />
          <InviteButton />
          <OtherGameButton session={session} />
          <a class="button" href={HOME}>
            {t("button.back", { brand: BRAND })}
          </a>
        </Answers>
      )}
    </Window>
  );
}
