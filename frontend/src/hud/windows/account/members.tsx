import type { VNode } from "preact";
import { BRAND, JOIN } from "../../../browser/operator";
import { t } from "../../../i18n";
import { Window } from "../../controls/window";
import { useNavigation } from "../../navigation";
import { SchoolButton } from "../../school/window";

/** What a guest gets for pressing Tip. */
export function MembersWindow(): VNode {
  const { closeWindow, openWindow } = useNavigation();
  return (
    <Window title={t("members.title")} onClose={closeWindow}>
      <p>{t("members.text")}</p>
      <p class="how-to-join">{t(JOIN ? "members.join" : "members.ask", { brand: BRAND })}</p>
      <div class="answers">
        {JOIN && (
          <a class="button primary" href={JOIN}>
            {t("members.become")}
          </a>
        )}
        <button type="button" class="button" onClick={() => openWindow("login")}>
          {t("account.button")}
        </button>
        <SchoolButton />
      </div>
    </Window>
  );
}
