import type { VNode } from "preact";
import { CHOICES, preferences, type Settings } from "../../../browser/preferences";
import { chooseView, VIEWS, type View, view } from "../../../browser/view";
import { t } from "../../../i18n";
import { VARIANTS } from "../../../net/rulebook";
import { gameKind } from "../../../table/game-kind";
import { Window } from "../../controls/window";
import { closePanel } from "../../navigation";
import { HouseRulesLink } from "../house-rules/windows";

export const SettingsWindow = (): VNode => (
  <Window title={t("panel.settings")} onClose={closePanel}>
    {(Object.keys(CHOICES) as (keyof Settings)[]).filter(applies).map((name) => (
      <Setting key={name} name={name} />
    ))}
    <HouseRulesLink />
    <p class="small-print">
      {t(view.value === "flat" ? "settings.flatKeys" : "settings.keys")}{" "}
      <a href="credits" target="_blank" rel="noopener">
        {t("pages.credits")}
      </a>
    </p>
  </Window>
);

export function applies(name: keyof Settings): boolean {
  if (name === "level") return VARIANTS[gameKind.value].has_levels;
  return name !== "quality" || view.value === "room";
}

export function Setting({ name, legend }: { legend?: string; name: keyof Settings }): VNode {
  // The view in use may have come from the address or the device check.
  const [choices, chosen] = name === "view" ? [VIEWS, view.value] : [CHOICES[name], preferences.value[name]];
  const choose = (choice: string) => {
    if (name === "view") chooseView(choice as View);
    else preferences.value = { ...preferences.value, [name]: choice };
  };
  return (
    <fieldset class="setting">
      <legend>{legend ?? t(`settings.${name}.name`)}</legend>
      {choices.map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            name={name}
            value={choice}
            checked={chosen === choice}
            onChange={() => choose(choice)}
          />
          {t(`settings.${name}.${choice}`)}
        </label>
      ))}
    </fieldset>
  );
}
