import type { VNode } from "preact";
import { t } from "../../i18n";
import type { Session } from "../../session";
import { otherGame } from "../../state/game-kind";
import { closePanel } from "../panel";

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
