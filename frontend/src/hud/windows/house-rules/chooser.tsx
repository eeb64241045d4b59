import type { VNode } from "preact";
import { t } from "../../../i18n";
import type { HouseRules } from "../../../net/messages";
import { VARIANTS } from "../../../net/rulebook";
import { departures, isMoot, playAlike, presetsOf, type Rule, rulesOf } from "../../../table/house-rules";
import { useTable } from "../../table-context";
import { labelsOf } from "./list";

/** The rules of the next game: at a table of friends the host's, else the viewer's own. */
export function HouseRulesChooser(): VNode {
  const table = useTable();
  const rules = rulesOf(table.game.value);
  const chosen = table.coming.terms.value.rules;
  const losesBoard = VARIANTS[table.game.value].has_board && !table.chairs.seating.value;
  return (
    <div class="house-chooser">
      <Presets chosen={chosen} />
      <div class="house-rules">
        {rules.map((rule) => (
          <RuleChoice key={rule.name} rule={rule} rules={chosen} />
        ))}
      </div>
      {losesBoard && departures(chosen).length > 0 && <p class="small-print">{t("house.offBoard")}</p>}
    </div>
  );
}

function Presets({ chosen }: { chosen: HouseRules }): VNode | null {
  const table = useTable();
  const presets = presetsOf(table.game.value);
  if (presets.length < 2 || !table.coming.mayChoose.value) return null;
  return (
    <fieldset class="house-presets">
      <legend>{t("house.preset.name")}</legend>
      {presets.map(([name, rules]) => (
        <button
          key={name}
          type="button"
          class="button"
          data-action={`${name}-rules`}
          aria-pressed={playAlike(rules, chosen)}
          onClick={() => table.coming.choose({ rules })}
        >
          {t(`house.preset.${name}`)}
        </button>
      ))}
    </fieldset>
  );
}

/** The chooser behind one line that says what is chosen, for a window that is about something else. */
export function FoldedHouseRules(): VNode {
  const table = useTable();
  return (
    <details class="house-fold">
      <summary>
        {t("house.title")} <small>{labelsOf(table.coming.terms.value.rules) || t("house.none")}</small>
      </summary>
      <HouseRulesChooser />
    </details>
  );
}

function RuleChoice({ rule, rules }: { rule: Rule; rules: HouseRules }): VNode {
  const table = useTable();
  const { name, choices } = rule;
  const moot = isMoot(rule, rules);
  const departs = rules[name] !== choices[0];
  const explained = `house.${name}.${departs ? rules[name] : choices[1]}`;
  return (
    <fieldset
      class={`setting ${departs ? "departs" : ""}`}
      disabled={moot || !table.coming.mayChoose.value}
      aria-describedby={`hint-${name}`}
    >
      <legend>{t(`house.${name}.name`)}</legend>
      {choices.map((choice, index) => (
        <label key={index}>
          <input
            type="radio"
            name={name}
            value={String(choice)}
            checked={!moot && rules[name] === choice}
            onChange={() => table.coming.choose({ rules: { [name]: choice } })}
          />
          {t(index ? `house.${name}.${choice}.option` : `house.${name}.usual`)}
        </label>
      ))}
      <p id={`hint-${name}`} class="hint">
        {moot ? (
          t(`house.${name}.moot`)
        ) : (
          <>
            <b>{t(`${explained}.option`)}</b> – {t(`${explained}.hint`)}
          </>
        )}
      </p>
    </fieldset>
  );
}
