import type { VNode } from "preact";
import { t } from "../../../i18n";
import { logOut } from "../../../net/account";
import { me } from "../../../table/me";
import type { Session } from "../../../table/model";
import { remark } from "../../../table/signals";
import { Icon } from "../../controls/pictures/signs";
import { panel, togglePanel } from "../../navigation";

export function VipButton({ session }: { session: Session }): VNode {
  const leave = async () => {
    const answer = await logOut();
    if (typeof answer === "string") {
      remark.value = { key: "account.unreachable" };
      return;
    }
    session.connect();
    me.value = answer;
  };
  return (
    <div class="vip-slot">
      {me.value.kind === "guest" ? (
        <button
          type="button"
          class="vip inviting"
          data-panel="login"
          aria-expanded={panel.value === "login"}
          onClick={() => togglePanel("login")}
        >
          <Icon name="vip" />
          {t("account.button")}
        </button>
      ) : (
        <p class="vip">
          {me.value.kind === "vip" && <Icon name="vip" />}
          <bdi title={me.value.name ?? ""}>{me.value.name}</bdi>
          <button
            type="button"
            data-action="logout"
            title={t("account.logOut")}
            aria-label={t("account.logOut")}
            onClick={leave}
          >
            <Icon name="close" />
          </button>
        </p>
      )}
    </div>
  );
}
