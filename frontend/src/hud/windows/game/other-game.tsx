import type { VNode } from "preact";
import { gameAfter } from "../../../net/game";
import { useNavigation } from "../../navigation";
import { useTable } from "../../table-context";

export function OtherGameButton(): VNode {
  const { game, words } = useTable();
  const { switchTo } = useNavigation();
  const other = gameAfter(game.value);
  return (
    <button type="button" class="button" data-game={other} onClick={() => switchTo(other)}>
      {words.t("button.otherGame")}
    </button>
  );
}
