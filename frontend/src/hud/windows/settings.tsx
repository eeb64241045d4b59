import type { VNode } from "preact";
import { t } from "../../i18n";
import { CHOICES, preferences, type Settings } from "../../state/preferences";
import { HouseRulesLink } from "../house-rules/windows";
import { closePanel } from "../panel";
import { Window } from "../window";

export const SettingsWindow = (): VNode => (
  <Window title={t("panel.settings")} onClose={closePanel}>
    {(Object.keys(CHOICES) as (keyof Settings)[]).map((name) => (
      <Setting key={name} name={name} />
    ))}
    <HouseRulesLink />
    <p class="small-print">
      {t("settings.keys")}{" "}
      <a href="credits" target="_blank" rel="noopener">
        {t("pages.credits")}
      </a>
    </p>
  </Window>
);

function Setting({ name }: { name: keyof Settings }): VNode {
  const choose = (choice: string) => {
    preferences.value = { ...preferences.value, [name]: choice };
  };
  return (
    <fieldset class="setting">
      <legend>{t(`settings.${name}.name`)}</legend>
      {CHOICES[name].map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            name={name}
            value={choice}
            checked={preferences.value[name] === choice}
            onChange={() => choose(choice)}
          />
          {t(`settings.${name}.${choice}`)}
        </label>
      ))}
    </fieldset>
  );
}
