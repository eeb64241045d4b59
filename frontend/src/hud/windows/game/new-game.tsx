import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Answers, Window } from "../../controls/window";
import { NoWindow, useNavigation } from "../../navigation";
import { useTable } from "../../table-context";
import { OwnTables } from "../friends/elsewhere/own-tables";
import { InviteButton } from "../friends/invite";
import { HouseRulesLink } from "../house-rules/windows";
import { OtherGameButton } from "./other-game";

/** Asks before the viewer's own game is given up. */
export function NewGameWindow(): VNode {
  const table = useTable();
  const { token, closeWindow } = useNavigation();
  if (token !== null) return <NoWindow />;
  const startOver = () => {
    if (table.newGame()) closeWindow();
  };
  return (
    <Window title={t("newGame.title")} onClose={closeWindow}>
      <p>{t("newGame.text")}</p>
      <HouseRulesLink />
      <Answers yes={t("newGame.yes")} onYes={startOver} discards>
        <button type="button" class="button" data-keeps onClick={closeWindow}>
          {t("newGame.no")}
        </button>
        <InviteButton />
        <OtherGameButton />
      </Answers>
      <OwnTables />
    </Window>
  );
}
