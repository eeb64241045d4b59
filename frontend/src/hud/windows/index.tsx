import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Route } from "preact-iso/router";
import { t } from "../../i18n";
import type { Dismissed } from "../../net/messages";
import { TalkWindow } from "../company/talk-window";
import { Answers, Window } from "../controls/window";
import { useNavigation, WindowRouter } from "../navigation";
import { KnownWindow } from "../school/known";
import { ValuesWindow } from "../school/values";
import { useTable } from "../table-context";
import { LoginWindow } from "./account/login";
import { MembersWindow } from "./account/members";
import { ScoreboardWindow } from "./account/scoreboard";
import { FairDealWindow } from "./fair/window";
import { ArrivalWindow, TransferWindow } from "./friends/elsewhere/transfer";
import { HostWindow } from "./friends/host/window";
import { InviteWindow } from "./friends/invite";
import { TableWindow } from "./friends/lobby";
import { QrWindow } from "./friends/qr";
import { GameWindow } from "./game";
import { NewGameWindow } from "./game/new-game";
import { HandbookWindow } from "./handbook/window";
import { HouseRulesWindow, TableRulesWindow } from "./house-rules/windows";
import { ReviewWindow } from "./review/window";
import { LastTrickWindow } from "./score/last-trick";
import { AnnouncedRoemWindow } from "./score/roem";
import { SheetWindow } from "./score/sheet";
import { MusicWindow } from "./settings/music";
import { SettingsWindow } from "./settings/settings";

/** One window at a time: a dismissal, else what the address names, else what the game asks. */
export function Windows(): VNode {
  const link = useTable().link.state.value;
  const { openedWindow, closeWindow } = useNavigation();
  useLayoutEffect(() => {
    const closeOnEscape = (event: KeyboardEvent) => event.key === "Escape" && closeWindow();
    addEventListener("keydown", closeOnEscape);
    return () => removeEventListener("keydown", closeOnEscape);
  }, []);

  // Whoever was logged out can log in again straight away.
  if (link !== "connecting" && link !== "open" && link !== "lost" && openedWindow !== "login")
    return <Dismissal key={link} reason={link} />;
  return (
    <WindowRouter>
      <Route path="/new-game" component={NewGameWindow} />
      <Route path="/invite" component={InviteWindow} />
      <Route path="/table" component={TableWindow} />
      <Route path="/host" component={HostWindow} />
      <Route path="/talk" component={TalkWindow} />
      <Route path="/qr" component={QrWindow} />
      <Route path="/transfer" component={TransferWindow} />
      <Route path="/arrival/:transfer" component={ArrivalWindow} />
      <Route path="/fair-deal/:deal?" component={FairDealWindow} />
      <Route path="/review/:game/:hand?" component={ReviewWindow} />
      <Route path="/sheet" component={SheetWindow} />
      <Route path="/last-trick" component={LastTrickWindow} />
      <Route path="/roem" component={AnnouncedRoemWindow} />
      <Route path="/scoreboard" component={ScoreboardWindow} />
      <Route path="/login" component={LoginWindow} />
      <Route path="/music" component={MusicWindow} />
      <Route path="/handbook/:chapter?/:section?" component={HandbookWindow} />
      <Route path="/house-rules" component={HouseRulesWindow} />
      <Route path="/table-rules" component={TableRulesWindow} />
      <Route path="/settings" component={SettingsWindow} />
      <Route path="/values" component={ValuesWindow} />
      <Route path="/known" component={KnownWindow} />
      <Route path="/members" component={MembersWindow} />
      <Route default component={GameWindow} />
    </WindowRouter>
  );
}

function Dismissal({ reason }: { reason: Dismissed["reason"] }): VNode {
  const table = useTable();
  const { goToTable } = useNavigation();
  const answer = () => {
    if (reason === "no-cookie") location.reload();
    else if (reason === "no-table" || reason === "no-watchers") goToTable(null);
    else table.reopen();
  };
  return (
    <Window title={t(`link.${reason}.title`)}>
      <p>{t(`link.${reason}.text`)}</p>
      <Answers yes={t(`link.${reason}.yes`)} onYes={answer} />
    </Window>
  );
}
