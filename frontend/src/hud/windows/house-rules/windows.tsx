import type { VNode } from "preact";
import { t } from "../../../i18n";
import type { SeatView } from "../../../net/messages";
import { VARIANTS } from "../../../net/rulebook";
import { nextRules } from "../../../table/house-rules";
import { Window } from "../../controls/window";
import { closePanel, togglePanel } from "../../navigation";
import { openHandbook } from "../handbook/place";
import { HouseRulesChooser } from "./chooser";
import { HouseRulesList, labelsOf } from "./list";

/** The quiet way to the chooser, which also says what the next game will be played by. */
export function HouseRulesLink(): VNode {
  const labels = labelsOf(nextRules());
  return (
    <p class="small-print">
      <button
        type="button"
        class="house-link"
        data-panel="house-rules"
        onClick={() => togglePanel("house-rules")}
      >
        {t("house.title")}
      </button>
      {labels && ` · ${labels}`}
    </p>
  );
}

export const HouseRulesWindow = (): VNode => (
  <Window title={t("house.title")} onClose={closePanel}>
    <p class="small-print">
      {t("house.next")} <ChapterLink />
    </p>
    <HouseRulesChooser />
    <div class="answers">
      <button type="button" class="button primary" onClick={closePanel}>
        {t("button.ok")}
      </button>
    </div>
  </Window>
);

export const TableRulesWindow = ({ view }: { view: SeatView }): VNode => (
  <Window title={t("house.here")} onClose={closePanel}>
    <HouseRulesList rules={view.rules} />
    <p class="small-print">
      {VARIANTS[view.game].has_board && t("house.offBoard")} <ChapterLink />
    </p>
    <div class="answers">
      <button type="button" class="button" onClick={() => togglePanel("house-rules")}>
        {t("house.change")}
      </button>
    </div>
  </Window>
);

const ChapterLink = (): VNode => (
  <button type="button" class="house-link" onClick={() => openHandbook("handbook/house-rules")}>
    {t("panel.handbook")}
  </button>
);
