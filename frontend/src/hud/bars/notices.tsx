import type { VNode } from "preact";
import { t } from "../../i18n";
import type { Session } from "../../table/model";
import { link, paused } from "../../table/signals";
import { Icon } from "../controls/pictures/signs";
import { failedNote, inspect } from "../windows/fair/mark";
import { Waits } from "../windows/friends/waits";
import { PracticeNotice } from "../windows/review/practice";

/** Under the top bar: what the viewer must see whichever window is open. */
export function Notices({ session }: { session: Session }): VNode {
  const failed = failedNote();
  return (
    <div class="notices">
      {paused.value ? (
        <div class="notice plaque own" data-notice="paused">
          <Icon name="paused" />
          <p role="alert">{t("link.paused")}</p>
        </div>
      ) : (
        link.value === "open" && <Waits session={session} />
      )}
      <PracticeNotice session={session} />
      {failed && (
        <div class="notice plaque alarm" data-notice="failed">
          <Icon name="failed" />
          <p role="alert">{t("fair.alarm")}</p>
          <button type="button" class="button" onClick={() => inspect(failed)}>
            {t("fair.show")}
          </button>
        </div>
      )}
    </div>
  );
}
