import type { VNode } from "preact";
import { t } from "../../i18n";
import { tipSentence } from "../../i18n/tips";
import { say } from "../../i18n/words";
import type { Session } from "../../table/model";
import { watchPrompt } from "../../table/prompt-height";
import { legalMoves, link, paused, remark, shown, terms, tip } from "../../table/signals";
import { Icon } from "../controls/pictures/signs";
import { RuleLink } from "../windows/handbook/rule-link";
import { Choices } from "./choices";

/** The row above the buttons: the message line, the viewer's choices and the Tip. */
export function Prompt({ session }: { session: Session }): VNode {
  const choices = legalMoves.value.filter((move) => move.type !== "play");
  const message = currentMessage();
  const asks = shown.value.atRest && Boolean(shown.value.view?.legal.length);
  const tone = remark.value || link.value === "lost" ? "warning" : asks ? "asking" : "";
  return (
    <div ref={watchPrompt} class={`prompt plaque ${tone} ${message ? "" : "empty"}`}>
      <p class="message" role="status">
        {message}
      </p>
      <RuleLink />
      {choices.length > 0 && <Choices key={shown.value.seq} moves={choices} session={session} />}
      {asks && terms.value.tip && (
        <button type="button" class="button quiet" data-action="tip" onClick={() => session.askTip()}>
          <Icon name="tip" />
          {t("button.tip")}
        </button>
      )}
    </div>
  );
}

function currentMessage(): string {
  if (paused.value) return "";
  if (link.value === "lost") return t("link.lost");
  if (remark.value) return say(remark.value);
  if (tip.value) return tipSentence(tip.value);
  return shown.value.line ? say(shown.value.line) : "";
}
