import type { VNode } from "preact";
import { preferences } from "../../browser/preferences";
import { t } from "../../i18n";
import { useTable } from "../table-context";

/** For the next game alone against the computer players. */
export function RatedChoice(): VNode {
  const isRated = preferences.value.rated === true;
  const choose = (rated: boolean) => {
    preferences.value = { ...preferences.value, rated };
  };
  return (
    <label class="rated-choice small-print">
      <input type="checkbox" name="rated" checked={isRated} onChange={() => choose(!isRated)} />
      <b>{t("rating.choice")}</b>
      {isRated && <span>{t("rating.terms")}</span>}
    </label>
  );
}

export function RatedNote(): VNode {
  const { rated } = useTable().terms.value;
  return <span data-rated={rated}>{t(rated ? "rating.isRated" : "rating.isUnrated")}</span>;
}
