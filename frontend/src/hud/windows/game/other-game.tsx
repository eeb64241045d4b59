import type { VNode } from "preact";
import { t } from "../../../i18n";
import { otherGame } from "../../../table/game-kind";
import type { Session } from "../../../table/model";
import { closePanel } from "../../navigation";

export function OtherGameButton({ session }: { session: Session }): VNode {
  const go = () => {
    closePanel();
    session.switchTo(otherGame());
  };
  return (
    <button type="button" class="button" data-game={otherGame()} onClick={go}>
      {t("button.otherGame")}
    </button>
  );
}
