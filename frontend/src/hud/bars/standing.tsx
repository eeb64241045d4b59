import type { VNode } from "preact";
import { t } from "../../i18n";
import type { TableView } from "../../net/game";
import { departures, nextRules } from "../../table/house-rules";
import { Icon } from "../controls/pictures/signs";
import { useNavigation } from "../navigation";
import { RatedTag } from "../record/rated";
import { useTable } from "../table-context";
import { nextTarget } from "../windows/game/next-target";
import { labelsOf } from "../windows/house-rules/list";

/** How long the game is and how far it has come, and the way to its house rules if it has any. */
export function Standing({ view }: { view: TableView | null }): VNode {
  const table = useTable();
  const { page, toggleWindow } = useNavigation();
  const rules = view?.rules ?? table.chairs.seating.value?.rules ?? nextRules(table.game.value);
  const count = departures(rules).length;
  return (
    <div class="game-terms">
      <p class="standing">
        {rules.length === "boom" || page === "daily" || view?.is_duplicate ? (
          <Hands view={view} />
        ) : (
          <Target view={view} />
        )}
      </p>
      {view && <RatedTag />}
      {view && count > 0 && (
        <button
          type="button"
          class="house-tag"
          data-panel="table-rules"
          title={labelsOf(rules)}
          onClick={() => toggleWindow("table-rules")}
        >
          <Icon name="house" />
          <span class="in-full">
            {count === 1 && rules.length !== "boom" ? labelsOf(rules) : `${t("house.title")} · ${count}`}
          </span>
          <span class="briefly">{t("house.title")}</span>
        </button>
      )}
    </div>
  );
}

function Target({ view }: { view: TableView | null }): VNode {
  const table = useTable();
  return (
    <>
      {t("bar.target")} <b data-target>{view?.target ?? nextTarget(table)}</b>
      {view?.hand_number ? ` · ${t("bar.hand", { number: view.hand_number })}` : ""}
    </>
  );
}

function Hands({ view }: { view: TableView | null }): VNode {
  const isDaily = useNavigation().page === "daily" || view?.is_duplicate;
  const { terms, chairs } = useTable();
  const [round, number] = (chairs.seating.value?.terms ?? terms.value).round_and_table ?? [];
  const place = round ? t("bar.roundAndTable", { round, number }) : null;
  if (!view?.hands_in_game || !view.hand_number)
    return <>{place ?? t(isDaily ? "daily.title" : "house.length.boom.label")}</>;
  return (
    <span class="boom" data-hand={view.hand_number}>
      {!isDaily && <span class="boom-word">{place ?? t("bar.boom")} · </span>}
      {t("bar.handOf", { number: view.hand_number, hands: view.hands_in_game })}
      <progress value={view.sheet.length} max={view.hands_in_game} aria-hidden="true" />
    </span>
  );
}
