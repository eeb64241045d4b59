import type { VNode } from "preact";
import { t } from "../../i18n";
import { tipSentence } from "../../i18n/tips";
import type { TableModel } from "../../table/model";
import { Icon } from "../controls/pictures/signs";
import { Sentence } from "../controls/sentence";
import { TakeBack } from "../on-table/take-back";
import { useTable } from "../table-context";
import { RuleLink } from "../windows/handbook/rule-link";
import { Choices } from "./choices";
import { useHeight } from "./use-height";

/** The row above the buttons: the message line, the viewer's choices and the Tip. */
export function Prompt(): VNode {
  const table = useTable();
  const choices = table.legalMoves.value.filter((move) => move.type !== "play");
  const message = currentMessage(table);
  const asks = table.shown.value.atRest && Boolean(table.shown.value.view?.legal?.length);
  const tone = table.remark.value || table.link.value === "lost" ? "warning" : asks ? "asking" : "";
  const row = useHeight((height) => {
    table.pins.promptHeight.value = height;
  });

  return (
    <div ref={row} class={`prompt plaque ${tone} ${message ? "" : "empty"}`}>
      <p class="message" role="status">
        {message && <Sentence text={message} />}
      </p>
      <RuleLink />
      {choices.length > 0 && <Choices key={table.shown.value.seq} moves={choices} />}
      <TakeBack />
      {asks && table.terms.value.tip && (
        <button type="button" class="button quiet" data-action="tip" onClick={() => table.askTip()}>
          <Icon name="tip" />
          {t("button.tip")}
        </button>
      )}
    </div>
  );
}

function currentMessage(table: TableModel): string {
  const { say } = table.words;
  if (table.paused.value) return "";
  if (table.link.value === "lost") return t("link.lost");
  if (table.remark.value) return say(table.remark.value);
  if (table.tip.value) return tipSentence(table.tip.value);
  return table.shown.value.line ? say(table.shown.value.line) : "";
}
