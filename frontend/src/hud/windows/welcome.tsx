import type { VNode } from "preact";
import { t } from "../../i18n";
import { othersNames } from "../../i18n/words";
import type { Session } from "../../session";
import { nextTarget } from "../../state/target";
import { Window } from "../window";
import { OtherGameButton } from "./other-game";

export const Welcome = ({ session }: { session: Session }): VNode => (
  <Window title={t("welcome.title")} place="low">
    <p>
      {t("welcome.text", {
        ...othersNames(),
        target: nextTarget(),
      })}
    </p>
    <div class="answers">
      <button type="button" class="button primary" onClick={() => session.newGame()}>
        {t("button.deal")}
      </button>
      <OtherGameButton session={session} />
    </div>
  </Window>
);
