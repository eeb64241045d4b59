import type { VNode } from "preact";
import type { HouseRules } from "../../../net/messages";
import { nextRules } from "../../../table/house-rules";
import { OpenTablesButton } from "../../company/open-tables";
import { Sentence } from "../../controls/sentence";
import { Window } from "../../controls/window";
import { DailyButton, RecordLink } from "../../record/links";
import { RatedChoice } from "../../record/rated";
import { SchoolButton } from "../../school/window";
import { useTable } from "../../table-context";
import { OwnTables } from "../friends/elsewhere/own-tables";
import { InviteButton } from "../friends/invite";
import { HouseRulesLink } from "../house-rules/windows";
import { nextTarget } from "./next-target";
import { OtherGameButton } from "./other-game";

export function Welcome(): VNode {
  const table = useTable();
  const { t, othersNames } = table.words;
  return (
    <Window title={t("welcome.title")} place="low">
      <p>
        <Sentence
          text={t(welcomeKey(nextRules(table.game.value)), {
            ...othersNames(),
            target: nextTarget(table),
          })}
        />
      </p>
      <div class="answers">
        <button type="button" class="button primary" onClick={() => table.newGame()}>
          {t("button.deal")}
        </button>
        <SchoolButton />
        <DailyButton />
        <InviteButton />
        <OpenTablesButton />
        <OtherGameButton />
      </div>
      <div class="next-terms">
        <RatedChoice />
        <HouseRulesLink />
        <RecordLink />
      </div>
      <OwnTables />
    </Window>
  );
}

/** The usual text says "Amsterdams" and names a target, which house rules can make untrue. */
function welcomeKey({ length, trumping }: HouseRules): string {
  if (length === "boom") return "house.welcomeBoom";
  return trumping === "amsterdam" ? "welcome.text" : "house.welcome";
}
