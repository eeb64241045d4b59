import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { tableToken } from "../../browser/address";
import { t } from "../../i18n";
import { say } from "../../i18n/words";
import type { Session } from "../../table/model";
import { company, inLobby } from "../../table/seating";
import { awaitingServer, link, shown } from "../../table/signals";
import { Answers, Window } from "../controls/window";
import { closePanel, panel } from "../navigation";
import { LoginWindow } from "./account/login";
import { offerOfFullGame } from "./account/offer";
import { ScoreboardWindow } from "./account/scoreboard";
import { FairMark, noteOnEndedHand } from "./fair/mark";
import { FairDealWindow } from "./fair/window";
import { InviteButton, InviteWindow } from "./friends/invite";
import { Lobby, TableWindow } from "./friends/lobby";
import { ReadyAnswers } from "./friends/ready";
import { DrawWindow } from "./game/draw";
import { GameOverWindow } from "./game/game-over";
import { LastTrickWindow } from "./game/last-trick";
import { OtherGameButton } from "./game/other-game";
import { RoemWindow } from "./game/roem";
import { SheetWindow } from "./game/sheet";
import { SumWindow } from "./game/sum";
import { Welcome } from "./game/welcome";
import { HandbookWindow } from "./handbook/window";
import { HouseRulesLink, HouseRulesWindow, TableRulesWindow } from "./house-rules/windows";
import { ReviewPanel } from "./review";
import { MusicWindow } from "./settings/music";
import { SettingsWindow } from "./settings/settings";

/** One window at a time: a dismissal, else what the viewer opened, else what the game asks. */
export function Windows({ session }: { session: Session }): VNode | null {
  const opened = openedPanel(session);
  // A panel whose subject is gone must not spring open again with the next one.
  useLayoutEffect(() => {
    if (!opened && panel.value !== "language") closePanel();
  });
  return dismissal(session) ?? opened ?? offerOfFullGame(session) ?? gameWindow(session);
}

function dismissal(session: Session): VNode | null {
  const reason = link.value;
  if (reason === "connecting" || reason === "open" || reason === "lost") return null;
  const answer = () => {
    if (reason === "no-cookie") location.reload();
    else if (reason === "no-table") session.goToTable(null);
    else session.connect();
  };
  return (
    <Window key={reason} title={t(`link.${reason}.title`)}>
      <p>{t(`link.${reason}.text`)}</p>
      <Answers yes={t(`link.${reason}.yes`)} onYes={answer} />
    </Window>
  );
}

function openedPanel(session: Session): VNode | null {
  const { view } = shown.value;
  const lastTrick = view?.course?.tricks.at(-1);
  const startOver = () => {
    closePanel();
    session.newGame();
  };
  switch (panel.value) {
    case "new-game":
      return (
        <Window key="new-game" title={t("newGame.title")} onClose={closePanel}>
          <p>{t("newGame.text")}</p>
          <HouseRulesLink />
          <Answers yes={t("newGame.yes")} onYes={startOver}>
            <button type="button" class="button" onClick={closePanel}>
              {t("newGame.no")}
            </button>
            <InviteButton />
            <OtherGameButton session={session} />
          </Answers>
        </Window>
      );
    case "invite":
      return <InviteWindow session={session} />;
    case "table":
      return company.value && !inLobby.value ? <TableWindow table={company.value} session={session} /> : null;
    case "fair-deal":
      return <FairDealWindow />;
    case "review":
      return <ReviewPanel session={session} />;
    case "sheet":
      return <SheetWindow view={view} />;
    case "last-trick":
      return lastTrick ? <LastTrickWindow trick={lastTrick} /> : null;
    case "roem":
      return view?.course?.announcements ? <RoemWindow view={view} onDone={closePanel} /> : null;
    case "scoreboard":
      return <ScoreboardWindow />;
    case "login":
      return <LoginWindow session={session} />;
    case "music":
      return <MusicWindow />;
    case "handbook":
      return <HandbookWindow />;
    case "house-rules":
      return <HouseRulesWindow />;
    case "table-rules":
      return view && <TableRulesWindow view={view} />;
    case "settings":
      return <SettingsWindow />;
    default:
      return null;
  }
}

function gameWindow(session: Session): VNode | null {
  const { view, window } = shown.value;
  const table = company.value;
  if (table && inLobby.value) return <Lobby table={table} session={session} />;
  // Among friends a window stays until all have answered it.
  if (link.value === "connecting" || (awaitingServer.value && !table)) return null;
  if (!view) return tableToken.value === null ? <Welcome session={session} /> : null;
  const proceed = () => session.proceed();
  switch (window) {
    case "draw":
      return <DrawWindow view={view} session={session} />;
    case "roem":
      return <RoemWindow view={view} onDone={proceed} />;
    case "redeal":
      return (
        <Window key="redeal" title={t("redeal.title")}>
          <p>{say({ key: "redeal.text", seat: view.course?.voorhand })}</p>
          <FairMark note={noteOnEndedHand()} />
          <ReadyAnswers yes={t("button.ok")} onYes={proceed} />
        </Window>
      );
    case "sum":
      return <SumWindow view={view} onDone={proceed} />;
    case "game-over":
      return <GameOverWindow view={view} session={session} />;
    case null:
      return null;
  }
}
