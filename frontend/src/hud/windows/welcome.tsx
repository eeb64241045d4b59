import type { VNode } from "preact";
import { t } from "../../i18n";
import { seatName } from "../../i18n/words";
import { me } from "../../state/me";
import { Window } from "../window";

export const Welcome = ({ onDeal }: { onDeal: () => void }): VNode => (
  <Window title={t("welcome.title")} place="low">
    <p>
      {t("welcome.text", {
        partner: seatName(2),
        west: seatName(1),
        east: seatName(3),
        target: me.value.target,
      })}
    </p>
    <div class="answers">
      <button type="button" class="button primary" onClick={onDeal}>
        {t("button.deal")}
      </button>
    </div>
  </Window>
);
