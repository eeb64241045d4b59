import type { VNode } from "preact";
import { t } from "../../../i18n";
import { othersNames } from "../../../i18n/words";
import { nextRules } from "../../../table/house-rules";
import type { Session } from "../../../table/model";
import { nextTarget } from "../../../table/target";
import { Window } from "../../controls/window";
import { InviteButton } from "../friends/invite";
import { HouseRulesLink } from "../house-rules/windows";
import { OtherGameButton } from "./other-game";

export const Welcome = ({ session }: { session: Session }): VNode => (
  <Window title={t("welcome.title")} place="low">
    <p>
      {t(welcomeKey(), {
        ...othersNames(),
        target: nextTarget(),
      })}
    </p>
    <div class="answers">
      <button type="button" class="button primary" onClick={() => session.newGame()}>
        {t("button.deal")}
      </button>
      <InviteButton />
      <OtherGameButton session={session} />
      <HouseRulesLink />
    </div>
  </Window>
);

/** The usual text says "Amsterdams" and names a target, which house rules can make untrue. */
function welcomeKey(): string {
  const { length, trumping } = nextRules();
  if (length === "boom") return "house.welcomeBoom";
  return trumping === "amsterdam" ? "welcome.text" : "house.welcome";
}
