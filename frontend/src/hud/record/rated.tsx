import type { VNode } from "preact";
import { preferences } from "../../browser/preferences";
import { t } from "../../i18n";
import { WatcherCount } from "../company/watching";
import { useTable } from "../table-context";

/** For the next game alone against the computer players. */
export function RatedChoice(): VNode {
  const isRated = preferences.value.rated === true;
  const choose = (rated: boolean) => {
    preferences.value = { ...preferences.value, rated };
  };
  return (
    <>
      <label class="tick">
        <input type="checkbox" name="rated" checked={isRated} onChange={() => choose(!isRated)} />
        {t("rating.choice")}
      </label>
      {isRated && <p class="rated-terms small-print">{t("rating.terms")}</p>}
    </>
  );
}

export function RatedTag(): VNode | null {
  const { rated, off_record: isOffRecord, sealed } = useTable().terms.value;
  if (isOffRecord || sealed) return null;
  return (
    <p class="rated-tag" data-rated={rated}>
      {t(rated ? "rating.choice" : "rating.unrated")}
      <WatcherCount />
    </p>
  );
}
