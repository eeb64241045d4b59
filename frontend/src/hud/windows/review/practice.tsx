/** Practice tables: going to one, and the way back. */
import type { VNode } from "preact";
import { tableToken } from "../../../browser/address";
import { t } from "../../../i18n";
import type { Session } from "../../../table/model";
import { terms } from "../../../table/signals";
import { Icon } from "../../controls/pictures/signs";
import { closePanel } from "../../navigation";

/** The real game's table is noted in the browser's history, where it outlasts a reload. */
const realTable = (): string | null =>
  terms.value.off_record ? (history.state?.realTable ?? null) : tableToken.value;

export function goToPractice(session: Session, token: string): void {
  const note = { realTable: realTable() };
  session.leave(token);
  history.replaceState(note, "");
}

export function leavePractice(session: Session): void {
  closePanel();
  session.goToTable(realTable());
}

export function PracticeNotice({ session }: { session: Session }): VNode | null {
  if (!terms.value.off_record) return null;
  return (
    <div class="notice plaque" data-notice="practice">
      <Icon name="again" />
      <p role="status">{t("review.practice.banner")}</p>
      <button
        type="button"
        class="button"
        data-action="leave-practice"
        onClick={() => leavePractice(session)}
      >
        {t("review.practice.back")}
      </button>
    </div>
  );
}
