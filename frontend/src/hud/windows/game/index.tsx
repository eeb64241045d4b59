import type { VNode } from "preact";
import { OpenTablesWindow } from "../../company/open-tables";
import { Sentence } from "../../controls/sentence";
import { Window } from "../../controls/window";
import { DailyWindow } from "../../daily/window";
import { useNavigation } from "../../navigation";
import { retry } from "../../school/state";
import { SchoolWindow } from "../../school/window";
import { useTable } from "../../table-context";
import { offerOfFullGame } from "../account/offer";
import { FairMark, noteOnEndedHand } from "../fair/mark";
import { Lobby } from "../friends/lobby";
import { ReadyAnswers } from "../friends/ready";
import { RoemWindow } from "../score/roem";
import { SumWindow } from "../score/sum";
import { DrawWindow } from "./draw";
import { GameOverWindow } from "./game-over";
import { Welcome } from "./welcome";

/** What the game itself asks. It has no address: it stays until it is answered. */
export function GameWindow(): VNode | null {
  const table = useTable();
  const { t, say } = table.words;
  const { page, atExercise, topic, token } = useNavigation();
  const { view, window } = table.shown.value;
  const seating = table.chairs.seating.value;
  if (atExercise) return page === "learn" && topic === null ? <SchoolWindow /> : null;
  if (page === "tables") return view || retry.value ? null : <OpenTablesWindow />;
  const offer = offerOfFullGame(table);
  if (offer) return offer;
  if (seating && table.chairs.inLobby.value) return <Lobby seating={seating} />;
  // Among friends a window stays until all have answered it.
  if (table.link.state.value === "connecting" || (table.link.awaitingAnswer.value && !seating)) return null;
  if (page === "daily" && (!view || window === "game-over")) return <DailyWindow />;
  if (!view) return token === null ? <Welcome /> : null;
  const proceed = () => table.proceed();
  switch (window) {
    case "draw":
      return <DrawWindow view={view} />;
    case "roem":
      return <RoemWindow view={view} onDone={proceed} />;
    case "redeal":
      return (
        <Window key="redeal" title={t("redeal.title")}>
          <p>
            <Sentence text={say({ key: "redeal.text", seat: view.course?.voorhand })} />
          </p>
          <FairMark note={noteOnEndedHand(table)} />
          <ReadyAnswers yes={t("button.ok")} onYes={proceed} />
        </Window>
      );
    case "sum":
      return <SumWindow view={view} onDone={proceed} />;
    case "game-over":
      return <GameOverWindow view={view} />;
    case "trick":
    case null:
      return null;
  }
}
