import type { VNode } from "preact";
import { t } from "../../../i18n";
import { OpenTablesButton } from "../../company/open-tables";
import { Answers, Window } from "../../controls/window";
import { NoWindow, useNavigation } from "../../navigation";
import { RecordLinks } from "../../record/links";
import { RatedChoice } from "../../record/rated";
import { useTable } from "../../table-context";
import { OwnTables } from "../friends/elsewhere/own-tables";
import { InviteButton } from "../friends/invite";
import { HouseRulesLink } from "../house-rules/windows";
import { OtherGameButton } from "./other-game";

/** Asks before the viewer's own game is given up. */
export function NewGameWindow(): VNode {
  const table = useTable();
  const { page, token, closeWindow } = useNavigation();
  if (token !== null || page !== null) return <NoWindow />;
  const isForfeited = table.terms.value.rated && table.shown.value.view?.course;
  const startOver = () => {
    if (table.newGame()) closeWindow();
  };
  return (
    <Window title={t("newGame.title")} onClose={closeWindow}>
      <p>{t(isForfeited ? "rating.givingUp" : "newGame.text")}</p>
      <div class="next-terms">
        <RatedChoice />
        <HouseRulesLink />
      </div>
      <Answers yes={t("newGame.yes")} onYes={startOver} discards>
        <button type="button" class="button" data-keeps onClick={closeWindow}>
          {t("newGame.no")}
        </button>
        <InviteButton />
        <OpenTablesButton />
        <OtherGameButton />
      </Answers>
      <RecordLinks />
      <OwnTables />
    </Window>
  );
}
