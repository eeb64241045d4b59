/** The review covers the table, so it says what friends are doing there meanwhile. */
import type { VNode } from "preact";
import { t } from "../../../i18n";
import { company, ownChair } from "../../../table/seating";
import { shown } from "../../../table/signals";
import { closePanel } from "../../navigation";

function news(): "waiting" | "playing" | null {
  const [table, { view, window }] = [company.value, shown.value];
  if (!table || !view) return null;
  if (view.turn !== null) return view.turn === view.seat || window ? "waiting" : "playing";
  const othersReady = table.chairs.some(({ ready }, seat) => ready && seat !== table.seat);
  return othersReady && !ownChair.value?.ready ? "waiting" : null;
}

export function LiveTableNote(): VNode | null {
  const going = news();
  if (!going) return null;
  return (
    <p class={`review-note ${going}`}>
      <span role="alert">{t(`review.live.${going}`)}</span>
      <button type="button" class="button" onClick={closePanel}>
        {t("review.live.back")}
      </button>
    </p>
  );
}

export function LeavingNote(): VNode | null {
  if (!company.value || shown.value.view?.phase === "game-over") return null;
  return <p class="small-print">{t("review.leaving")}</p>;
}
