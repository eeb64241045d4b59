import type { VNode } from "preact";
import { t } from "../../i18n";
import { tipSentence } from "../../i18n/tips";
import { me } from "../../table/me";
import type { TableModel } from "../../table/model";
import { MoveClock } from "../company/clock";
import { Figures } from "../controls/figures";
import { Icon } from "../controls/pictures/signs";
import { Sentence } from "../controls/sentence";
import { useNavigation } from "../navigation";
import { TakeBack } from "../on-table/take-back";
import { useTable } from "../table-context";
import { RuleLink } from "../windows/handbook/rule-link";
import { Choices } from "./choices";
import { useHeight } from "./use-height";

/** The row above the buttons: the message line, the viewer's choices and the Tip. */
export function Prompt(): VNode {
  const table = useTable();
  const choices = table.legalMoves.value.filter((move) => move.type !== "play");
  const { openWindow } = useNavigation();
  // While a trick stays on the table the coach speaks of it. In her own game she gives the Tip too.
  const message = table.shown.value.window === "trick" ? "" : currentMessage(table);
  const asks = table.shown.value.atRest && Boolean(table.shown.value.view?.legal?.length);
  const tone = table.remark.value || table.link.state.value === "lost" ? "warning" : asks ? "asking" : "";
  const isEntitled = me.value.kind !== "guest" || table.terms.value.coached;
  const askTip = () => (isEntitled ? table.askTip() : openWindow("members"));
  const tip = table.terms.value.coached ? null : table.tip.value;
  const row = useHeight((height) => {
    table.pins.promptHeight.value = height;
  });

  return (
    <div ref={row} class={`prompt plaque ${tone} ${message ? "" : "empty"} ${tip ? "advising" : ""}`}>
      <p class="message" role="status">
        {message && <Sentence text={message} />}
      </p>
      {tip && !table.remark.value && <Figures why={tip.why} />}
      {asks && <MoveClock seat={table.shown.value.view?.seat ?? 0} />}
      {table.link.state.value !== "lost" && <RuleLink />}
      {choices.length > 0 && <Choices key={table.shown.value.seq} moves={choices} />}
      <TakeBack />
      {asks && table.terms.value.tip && !tip && (
        <button type="button" class="button quiet" data-action="tip" onClick={askTip}>
          <Icon name="tip" />
          {t("button.tip")}
        </button>
      )}
    </div>
  );
}

function currentMessage(table: TableModel): string {
  const { say } = table.words;
  if (table.link.paused.value) return "";
  if (table.link.state.value === "lost") return t("link.lost");
  if (table.remark.value) return say(table.remark.value);
  const { line } = table.shown.value;
  if (table.tip.value && !table.terms.value.coached) return tipSentence(table.tip.value, table.words);
  return line ? say(line) : "";
}
