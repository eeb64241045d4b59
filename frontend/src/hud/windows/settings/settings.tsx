import type { VNode } from "preact";
import { HAS_TALK } from "../../../browser/operator";
import { CHOICES, preferences, type Settings } from "../../../browser/preferences";
import { chooseView, VIEWS, type View, view } from "../../../browser/view";
import { t } from "../../../i18n";
import type { GameKind } from "../../../net/game";
import { VARIANTS } from "../../../net/rulebook";
import { Window } from "../../controls/window";
import { useNavigation } from "../../navigation";
import { useTable } from "../../table-context";
import { TransferLinkButton } from "../friends/elsewhere/transfer";
import { HouseRulesLink } from "../house-rules/windows";

export function SettingsWindow(): VNode {
  const game = useTable().game.value;
  const { closeWindow } = useNavigation();
  return (
    <Window title={t("panel.settings")} onClose={closeWindow}>
      {(Object.keys(CHOICES) as (keyof Settings)[])
        .filter((name) => applies(name, game))
        .map((name) => (
          <Setting key={name} name={name} />
        ))}
      <HouseRulesLink />
      <TransferLinkButton />
      <p class="small-print">
        <span class="about-keys">{t(view.value === "flat" ? "settings.flatKeys" : "settings.keys")}</span>{" "}
        <a href="credits" target="_blank" rel="noopener">
          {t("pages.credits")}
        </a>
      </p>
    </Window>
  );
}

export function applies(name: keyof Settings, game: GameKind): boolean {
  if (name === "level") return VARIANTS[game].has_levels;
  if (name === "asides") return HAS_TALK;
  return name !== "quality" || view.value === "room";
}

export function Setting({ name, legend }: { legend?: string; name: keyof Settings }): VNode {
  const { closeWindow } = useNavigation();
  const table = useTable();
  // The view in use may have come from the address or the device check, and the level from a table's host.
  const inForce = { ...preferences.value, view: view.value, level: table.coming.terms.value.level };
  const [choices, chosen] = [name === "view" ? VIEWS : CHOICES[name], inForce[name]];
  const choose = (choice: string) => {
    if (name === "view") {
      closeWindow();
      chooseView(choice as View);
    } else if (name === "level") table.coming.choose({ level: choice as Settings["level"] });
    else preferences.value = { ...preferences.value, [name]: choice };
  };
  return (
    <fieldset class="setting" disabled={name === "level" && !table.coming.mayChoose.value}>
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
      {name === "forced" && chosen === "auto" && <small role="status">{t("settings.forced.note")}</small>}
    </fieldset>
  );
}
