import type { VNode } from "preact";
import { t } from "../../../i18n";
import type { HouseRules } from "../../../net/messages";
import { departures } from "../../../table/house-rules";

/** On one line, and empty for the club's own rules. */
export const labelsOf = (rules: HouseRules): string =>
  departures(rules)
    .map(({ name }) => t(`house.${name}.${rules[name]}.label`))
    .join(" · ");

/** What a table does differently, each with its meaning. */
export function HouseRulesList({ rules }: { rules: HouseRules }): VNode {
  const chosen = departures(rules);
  if (chosen.length === 0) return <p class="small-print">{t("house.none")}</p>;
  return (
    <dl class="house-list">
      {chosen.map(({ name }) => (
        <div key={name} data-rule={name}>
          <dt>{t(`house.${name}.${rules[name]}.label`)}</dt>
          <dd>{t(`house.${name}.${rules[name]}.hint`)}</dd>
        </div>
      ))}
    </dl>
  );
}
