import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Icon } from "../../controls/pictures/signs";
import { useNavigation } from "../../navigation";
import { useTable } from "../../table-context";

/** At a practice table: the way back to the real game. */
export function PracticeNotice(): VNode | null {
  const { terms } = useTable();
  const { cameFrom, goToTable } = useNavigation();
  if (!terms.value.off_record) return null;
  return (
    <div class="notice plaque" data-notice="practice">
      <Icon name="again" />
      <p role="status">{t("review.practice.banner")}</p>
      <button type="button" class="button" data-action="leave-practice" onClick={() => goToTable(cameFrom)}>
        {t("review.practice.back")}
      </button>
    </div>
  );
}
