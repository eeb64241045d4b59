import type { VNode } from "preact";
import { t } from "../i18n";
import type { Session } from "../session";
import { link, paused } from "../state/signals";
import { failedNote, inspect } from "./fair/mark";
import { Waits } from "./friends/waits";
import { PracticeNotice } from "./review/practice";
import { Icon } from "./signs";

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
