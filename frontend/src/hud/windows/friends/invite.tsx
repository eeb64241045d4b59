import type { VNode } from "preact";
import { t } from "../../../i18n";
import type { Session } from "../../../table/model";
import { Icon } from "../../controls/pictures/signs";
import { Window } from "../../controls/window";
import { closePanel, togglePanel } from "../../navigation";
import { FoldedHouseRules } from "../house-rules/chooser";
import { applies, Setting } from "../settings/settings";
import { NameField, ownName } from "./name-field";

export const InviteButton = (): VNode => (
  <button type="button" class="button" data-panel="invite" onClick={() => togglePanel("invite")}>
    <Icon name="friends" />
    {t("friends.invite")}
  </button>
);

export function InviteWindow({ session }: { session: Session }): VNode {
  const open = (event: Event) => {
    event.preventDefault();
    closePanel();
    session.invite(ownName());
  };
  return (
    <Window title={t("friends.invite")} onClose={closePanel}>
      <form class="invite" onSubmit={open}>
        <p>{t("friends.intro")}</p>
        <NameField />
        {applies("level") && <Setting name="level" legend={t("friends.level")} />}
        <FoldedHouseRules />
        <div class="answers">
          <button type="submit" class="button primary" data-action="continue">
            {t("friends.open")}
          </button>
        </div>
      </form>
    </Window>
  );
}
