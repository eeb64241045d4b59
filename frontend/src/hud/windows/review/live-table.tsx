/** The review covers the table, so it says what friends are doing there meanwhile. */
import type { VNode } from "preact";
import { t } from "../../../i18n";
import type { TableModel } from "../../../table/model";
import { useNavigation } from "../../navigation";
import { useTable } from "../../table-context";
import { useLiveTable } from "./subject";

function news(table: TableModel): "waiting" | "playing" | null {
  const [seating, { view, window }] = [table.chairs.seating.value, table.shown.value];
  if (!seating || !view) return null;
  if (view.turn !== null) return view.turn === view.seat || window ? "waiting" : "playing";
  const othersReady = seating.chairs.some(({ ready }, seat) => ready && seat !== seating.seat);
  return othersReady && !table.chairs.own.value?.ready ? "waiting" : null;
}

export function LiveTableNote(): VNode | null {
  const table = useTable();
  const { closeWindow } = useNavigation();
  const going = news(table);
  if (!going) return null;
  return (
    <p class={`review-note ${going}`}>
      <span role="alert">{t(`review.live.${going}`)}</span>
      <button type="button" class="button" onClick={closeWindow}>
        {t("review.live.back")}
      </button>
    </p>
  );
}

export function LeavingNote(): VNode | null {
  const table = useLiveTable();
  if (!table.chairs.seating.value || table.shown.value.view?.phase === "game-over") return null;
  return <p class="small-print">{t("review.leaving")}</p>;
}
