import type { VNode } from "preact";
import { t } from "../../../i18n";
import { gameKind } from "../../../table/game-kind";
import {
  chooseRules,
  departures,
  nextRules,
  RULE_CHOICES,
  type Rule,
  rulesOf,
} from "../../../table/house-rules";
import { labelsOf } from "./list";

/** The viewer's rules for the next table that they open. A choice is remembered at once. */
export function HouseRulesChooser(): VNode {
  const rules = rulesOf(gameKind.value);
  const chosen = departures(nextRules());
  const reset = () => chooseRules(Object.fromEntries(rules.map((rule) => [rule, RULE_CHOICES[rule][0]])));
  return (
    <div class="house-chooser">
      <div class="house-rules">
        {rules.map((rule) => (
          <RuleChoice key={rule} rule={rule} departs={chosen.includes(rule)} />
        ))}
      </div>
      {chosen.length > 0 && (
        <p class="small-print">
          {gameKind.value === "klaverjassen" && t("house.offBoard")}{" "}
          <button type="button" class="house-link" data-action="club-rules" onClick={reset}>
            {t("house.reset")}
          </button>
        </p>
      )}
    </div>
  );
}

/** The chooser behind one line that says what is chosen, for a window that is about something else. */
export const FoldedHouseRules = (): VNode => (
  <details class="house-fold">
    <summary>
      {t("house.title")} <small>{labelsOf(nextRules()) || t("house.none")}</small>
    </summary>
    <HouseRulesChooser />
  </details>
);

const RuleChoice = ({ rule, departs }: { rule: Rule; departs: boolean }): VNode => (
  <fieldset class={`setting ${departs ? "departs" : ""}`} aria-describedby={`hint-${rule}`}>
    <legend>{t(`house.${rule}.name`)}</legend>
    {RULE_CHOICES[rule].map((choice, index) => (
      <label key={index}>
        <input
          type="radio"
          name={rule}
          value={String(choice)}
          checked={departs === (index === 1)}
          onChange={() => chooseRules({ [rule]: choice })}
        />
        {t(`house.${rule}.${index ? "other" : "usual"}`)}
      </label>
    ))}
    <p id={`hint-${rule}`} class="hint">
      <b>{t(`house.${rule}.other`)}</b> – {t(`house.${rule}.hint`)}
    </p>
  </fieldset>
);
