import type { VNode } from "preact";
import { t } from "../../i18n";
import type { SeatView } from "../../net/messages";
import { departures, nextRules } from "../../table/house-rules";
import { company } from "../../table/seating";
import { nextTarget } from "../../table/target";
import { Icon } from "../controls/pictures/signs";
import { togglePanel } from "../navigation";
import { labelsOf } from "../windows/house-rules/list";

/** How long the game is and how far it has come, and the way to its house rules if it has any. */
export function Standing({ view }: { view: SeatView | null }): VNode {
  const rules = view?.rules ?? company.value?.rules ?? nextRules();
  const count = departures(rules).length;
  return (
    <>
      <p class="standing">{rules.length === "boom" ? <Boom view={view} /> : <Target view={view} />}</p>
      {view && count > 0 && (
        <button
          type="button"
          class="house-tag"
          data-panel="table-rules"
          title={labelsOf(rules)}
          onClick={() => togglePanel("table-rules")}
        >
          <Icon name="house" />
          <span>
            {count === 1 && rules.length !== "boom" ? labelsOf(rules) : `${t("house.title")} · ${count}`}
          </span>
        </button>
      )}
    </>
  );
}

const Target = ({ view }: { view: SeatView | null }): VNode => (
  <>
    {t("bar.target")} <b data-target>{view?.target ?? nextTarget()}</b>
    {view?.hand_number ? ` · ${t("bar.hand", { number: view.hand_number })}` : ""}
  </>
);

function Boom({ view }: { view: SeatView | null }): VNode {
  if (!view?.hands_in_game || !view.hand_number) return <>{t("house.length.boom.label")}</>;
  return (
    <span class="boom" data-hand={view.hand_number}>
      <span class="boom-word">{t("bar.boom")} · </span>
      {t("bar.handOf", { number: view.hand_number, hands: view.hands_in_game })}
      <progress value={view.sheet.length} max={view.hands_in_game} aria-hidden="true" />
    </span>
  );
}
