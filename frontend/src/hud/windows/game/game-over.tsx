import type { VNode } from "preact";
import { BRAND, HOME } from "../../../browser/operator";
import type { TableView } from "../../../net/game";
import { nearSeat } from "../../../pacing/tableau";
import { Sentence } from "../../controls/sentence";
import { Answers, Window } from "../../controls/window";
import { useNavigation } from "../../navigation";
import { RecordLinks } from "../../record/links";
import { LuckAndSkill } from "../../record/luck";
import { RatedChoice } from "../../record/rated";
import { PuzzlesButton, SchoolButton } from "../../school/window";
import { useTable } from "../../table-context";
import { BoardNote } from "../account/board-note";
import { HostButton } from "../friends/host/window";
import { InviteButton } from "../friends/invite";
import { LeaveButton, NextGameNote, toEvening } from "../friends/lobby";
import { ReadyAnswers } from "../friends/ready";
import { ReviewButton } from "../review";
import { FinalScore, Sheet } from "../score/sheet";
import { OtherGameButton } from "./other-game";

export function GameOverWindow({ view }: { view: TableView }): VNode {
  const table = useTable();
  const { t, othersNames } = table.words;
  const { cameFrom, goToTable } = useNavigation();
  const { game } = table.shown.value;
  const isWatcher = view.seat === undefined;
  const isOnRecord = !table.terms.value.off_record && !isWatcher;
  const winners = table.shown.value.cast
    .flatMap(({ name }, seat) => (seat % 2 === view.winner ? [name] : []))
    .join(" & ");
  const outcome = view.winner === nearSeat(view) % 2 ? "won" : "lost";
  const text = table.terms.value.coached
    ? t(`coach.${outcome}`, { target: view.target })
    : t(`gameOver.${outcome}.text`, othersNames());
  const lasting = (
    <>
      {isOnRecord && game && <LuckAndSkill key={game} game={game} />}
      {isOnRecord && (
        <div class="next-terms">
          <RecordLinks />
          {!table.chairs.seating.value && <RatedChoice />}
        </div>
      )}
    </>
  );
  // A boom's sheet takes all the room that there is without scrolling.
  const isLong = view.hands_in_game !== null;
  return (
    <Window title={t(isWatcher ? "watch.over" : `gameOver.${outcome}.title`)}>
      <FinalScore view={view} />
      <p>
        <Sentence text={isWatcher ? t("watch.winners", { names: winners }) : text} />{" "}
        {view.totals[0] === view.totals[1] && t("gameOver.tie")}
      </p>
      {!isLong && lasting}
      <Sheet view={view} />
      {isLong && lasting}
      <BoardNote view={view} />
      {table.terms.value.evening ? (
        <>
          <p>{t("gameOver.entered")}</p>
          <Answers yes={t("gameOver.backToEvening")} onYes={toEvening}>
            <ReviewButton />
          </Answers>
        </>
      ) : table.chairs.seating.value ? (
        <>
          <NextGameNote seating={table.chairs.seating.value} />
          <ReadyAnswers yes={t("friends.rematch")} onYes={() => table.rematch()} discards>
            <ReviewButton />
            <HostButton />
            <LeaveButton />
          </ReadyAnswers>
        </>
      ) : table.terms.value.coached ? (
        <Answers yes={t("school.toTable")} onYes={() => goToTable(null)}>
          <PuzzlesButton />
          <ReviewButton />
          <SchoolButton />
        </Answers>
      ) : table.terms.value.off_record ? (
        <Answers yes={t("review.practice.back")} onYes={() => goToTable(cameFrom)} discards>
          <ReviewButton />
        </Answers>
      ) : (
        <Answers yes={t("gameOver.again")} onYes={() => table.newGame()} discards>
          <ReviewButton />
          <InviteButton />
          <OtherGameButton />
          <a class="button" href={HOME}>
            {t("button.back", { brand: BRAND })}
          </a>
        </Answers>
      )}
    </Window>
  );
}
