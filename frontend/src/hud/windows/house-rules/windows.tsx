import type { VNode } from "preact";
import { t } from "../../../i18n";

import { VARIANTS } from "../../../net/rulebook";
import { Window } from "../../controls/window";
import { NoWindow, useNavigation } from "../../navigation";
import { useTable } from "../../table-context";
import { HouseRulesChooser } from "./chooser";
import { HouseRulesList, labelsOf } from "./list";

/** The quiet way to the chooser, which also says what the next game will be played by. */
export function HouseRulesLink(): VNode {
  const table = useTable();
  const { toggleWindow } = useNavigation();
  const labels = labelsOf(table.coming.terms.value.rules);
  return (
    <p class="small-print">
      <button
        type="button"
        class="house-link"
        data-panel="house-rules"
        onClick={() => toggleWindow("house-rules")}
      >
        {t("house.title")}
      </button>
      {labels && ` · ${labels}`}
    </p>
  );
}

export function HouseRulesWindow(): VNode {
  const { closeWindow } = useNavigation();
  const { chairs, coming } = useTable();
  const forWhom = !chairs.seating.value
    ? "house.next"
    : coming.mayChoose.value
      ? "house.nextHere"
      : "house.hostChooses";
  return (
    <Window title={t("house.title")} onClose={closeWindow}>
      <p class="small-print">
        {t(forWhom)} <ChapterLink />
      </p>
      <HouseRulesChooser />
      <div class="answers">
        <button type="button" class="button primary" onClick={closeWindow}>
          {t("button.ok")}
        </button>
      </div>
    </Window>
  );
}

export function TableRulesWindow(): VNode {
  const table = useTable();
  const { view } = table.shown.value;
  const { closeWindow, toggleWindow } = useNavigation();
  if (!view) return <NoWindow />;
  return (
    <Window title={t("house.here")} onClose={closeWindow}>
      <HouseRulesList rules={view.rules} />
      <p class="small-print">
        {VARIANTS[view.game].has_board && t("house.offBoard")} <ChapterLink />
      </p>
      <div class="answers">
        <button type="button" class="button" onClick={() => toggleWindow("house-rules")}>
          {t(table.coming.mayChoose.value ? "house.change" : "house.showNext")}
        </button>
      </div>
    </Window>
  );
}

function ChapterLink(): VNode {
  const { openWindow } = useNavigation();
  return (
    <button type="button" class="house-link" onClick={() => openWindow("handbook/house-rules")}>
      {t("panel.handbook")}
    </button>
  );
}
