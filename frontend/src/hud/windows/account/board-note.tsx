import type { VNode } from "preact";
import { t } from "../../../i18n";
import type { TableView } from "../../../net/game";
import type { ShownTerms } from "../../../net/messages";
import { VARIANTS } from "../../../net/rulebook";
import { departures } from "../../../table/house-rules";
import { me } from "../../../table/me";
import { useTable } from "../../table-context";

/** Tells a VIP or member whether this game counts for the scoreboard. The server decides; this words it. */
export function BoardNote({ view }: { view: TableView }): VNode | null {
  const terms = useTable().terms.value;
  if (me.value.kind === "guest" || view.seat === undefined) return null;
  const counting = view.phase === "game-over" ? "entered" : "counts";
  return (
    <p class="board-note small-print" data-counts={terms.for_board}>
      {t(`board.note.${terms.for_board ? counting : obstacle(view, terms)}`, { target: me.value.target })}
    </p>
  );
}

function obstacle(view: TableView, terms: ShownTerms): string {
  if (terms.off_record) return "practice";
  if (terms.sealed) return "daily";
  if (!VARIANTS[view.game].has_board) return "otherGame";
  if (terms.shared) return "friends";
  if (departures(view.rules).length > 0) return "houseRules";
  return view.target === me.value.target ? "level" : "short";
}
