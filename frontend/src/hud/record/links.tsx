/** The ways to what lasts beyond one game. */
import type { VNode } from "preact";
import { otherPage } from "../../browser/address";
import { t } from "../../i18n";
import { Icon } from "../controls/pictures/signs";
import { useNavigation } from "../navigation";

export function DailyButton(): VNode {
  const { goToPage } = useNavigation();
  return (
    <button type="button" class="button" data-action="daily" onClick={() => goToPage("daily")}>
      <Icon name="daily" />
      {t("daily.title")}
    </button>
  );
}

export const RecordButton = (): VNode => (
  <a class="button" data-action="record" href={otherPage("me")}>
    <Icon name="record" />
    {t("record.title")}
  </a>
);

export const RecordLink = (): VNode => (
  <a class="house-link small-print" data-action="record" href={otherPage("me")}>
    {t("record.title")}
  </a>
);

/** The same in one quiet line, for a window that has buttons enough. */
export function RecordLinks(): VNode {
  const { goToPage } = useNavigation();
  return (
    <p class="small-print record-links">
      <RecordLink />
      <button type="button" class="house-link" data-action="daily" onClick={() => goToPage("daily")}>
        {t("daily.title")}
      </button>
      <a class="house-link" href={otherPage("ladder")}>
        {t("ladder.title")}
      </a>
    </p>
  );
}
