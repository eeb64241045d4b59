import type { VNode } from "preact";
import { Icon } from "../../controls/pictures/signs";
import { Window } from "../../controls/window";
import { useNavigation } from "../../navigation";
import { useTable, useWords } from "../../table-context";
import { FoldedHouseRules } from "../house-rules/chooser";
import { applies, Setting } from "../settings/settings";
import { wishedFigure } from "./figures/chooser";
import { NameField, ownName } from "./name-field";

export function InviteButton(): VNode {
  const { t } = useWords();
  const { toggleWindow } = useNavigation();
  return (
    <button type="button" class="button" data-panel="invite" onClick={() => toggleWindow("invite")}>
      <Icon name="friends" />
      {t("friends.invite")}
    </button>
  );
}

export function InviteWindow(): VNode {
  const table = useTable();
  const { t } = table.words;
  const { closeWindow } = useNavigation();
  const open = (event: Event) => {
    event.preventDefault();
    table.invite(ownName(), wishedFigure());
  };
  return (
    <Window title={t("friends.invite")} onClose={closeWindow}>
      <form class="invite" onSubmit={open}>
        <p>{t("friends.intro")}</p>
        <NameField />
        {applies("level", table.game.value) && <Setting name="level" legend={t("friends.level")} />}
        <FoldedHouseRules />
        {table.remark.value?.key.includes("name") && (
          <p role="alert" class="refusal">
            {table.words.say(table.remark.value)}
          </p>
        )}
        <div class="answers">
          <button type="submit" class="button primary" data-action="continue">
            {t("friends.open")}
          </button>
        </div>
      </form>
    </Window>
  );
}
