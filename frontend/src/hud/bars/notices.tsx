import type { VNode } from "preact";
import { t } from "../../i18n";
import { Icon } from "../controls/pictures/signs";
import { makeRoomForNotices } from "../controls/room-for-notices";
import { useNavigation } from "../navigation";
import { Coach } from "../school/coach";
import { useTable } from "../table-context";
import { addressOfDeal, failedNote } from "../windows/fair/mark";
import { LiveTableNotice } from "../windows/friends/elsewhere/own-tables";
import { ChairNews, MissedEnding } from "../windows/friends/news";
import { Waits } from "../windows/friends/waits";
import { PracticeNotice } from "../windows/review/practice";
import { useHeight } from "./use-height";

/** Under the top bar: what the viewer must see whichever window is open. */
export function Notices(): VNode {
  const table = useTable();
  const failed = failedNote(table);
  const seating = table.chairs.heard.value;
  const { page, token, openWindow } = useNavigation();
  return (
    <div ref={useHeight(makeRoomForNotices)} class="notices">
      {table.link.paused.value ? (
        <div class="notice plaque own" data-notice="paused">
          <Icon name="paused" />
          <p role="alert">{t("link.paused")}</p>
        </div>
      ) : (
        table.link.state.value === "open" && <Waits />
      )}
      <Undelivered />
      {seating && <ChairNews seating={seating} />}
      {seating?.last_finished && <MissedEnding key={seating.last_finished} game={seating.last_finished} />}
      {token === null && !page && <LiveTableNotice />}
      {page || table.terms.value.coached ? <Coach /> : <PracticeNotice />}
      {failed && (
        <div class="notice plaque alarm" data-notice="failed">
          <Icon name="failed" />
          <p role="alert">{t("fair.alarm")}</p>
          <button type="button" class="button" onClick={() => openWindow(addressOfDeal(failed))}>
            {t("fair.show")}
          </button>
        </div>
      )}
    </div>
  );
}

function Undelivered(): VNode | null {
  const { delivery, state } = useTable().link;
  if (!delivery.failure.value) return null;
  const dismiss = () => {
    delivery.failure.value = null;
  };
  return (
    <div class="notice plaque own" data-notice="undelivered">
      <Icon name={state.value === "open" ? "again" : "gone"} />
      <p role="alert">{t(`link.undelivered.${state.value === "open" ? "back" : delivery.failure.value}`)}</p>
      <button type="button" class="button" aria-label={t("button.close")} onClick={dismiss}>
        <Icon name="close" />
      </button>
    </div>
  );
}
