import type { VNode } from "preact";
import { t } from "../../../i18n";
import { logOut } from "../../../net/account";
import { me } from "../../../table/me";
import { Icon } from "../../controls/pictures/signs";
import { useNavigation } from "../../navigation";
import { useTable } from "../../table-context";

export function VipButton(): VNode {
  const table = useTable();
  const { openedWindow, toggleWindow } = useNavigation();
  const leave = async () => {
    const answer = await logOut();
    if (typeof answer === "string") {
      table.remark.value = { key: "account.unreachable" };
      return;
    }
    table.hangUp("logged-out");
    me.value = answer;
  };
  return (
    <div class="vip-slot">
      {me.value.kind === "guest" ? (
        <button
          type="button"
          class="vip inviting"
          data-panel="login"
          aria-expanded={openedWindow === "login"}
          onClick={() => toggleWindow("login")}
        >
          <Icon name="vip" />
          {t("account.button")}
        </button>
      ) : (
        <p class="vip">
          {me.value.kind === "vip" && <Icon name="vip" />}
          <bdi translate={false} title={me.value.name ?? ""}>
            {me.value.name}
          </bdi>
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
