import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { tipSentence } from "../i18n/tips";
import { say, suitName } from "../i18n/words";
import type { Kraak, NameTrump } from "../net/messages";
import type { Session } from "../session";
import { legalMoves, link, remark, shown, tip } from "../state/signals";
import { isUsingKeys } from "./keys";
import { Icon, SuitChip } from "./signs";

/** The row above the buttons: the message line, the viewer's choices and the Tip. */
export function Prompt({ session }: { session: Session }): VNode {
  const choices = legalMoves.value.filter((move) => move.type !== "play");
  const message = currentMessage();
  const offersTip = shown.value.atRest && Boolean(shown.value.view?.legal.length);
  const tone = remark.value || link.value === "lost" ? "warning" : offersTip ? "asking" : "";
  return (
    <div class={`prompt plaque ${tone} ${message ? "" : "empty"}`}>
      <p class="message" role="status">
        {message}
      </p>
      {choices.length > 0 && <Choices key={shown.value.seq} moves={choices} session={session} />}
      {offersTip && (
        <button type="button" class="button quiet" data-action="tip" onClick={() => session.askTip()}>
          <Icon name="tip" />
          {t("button.tip")}
        </button>
      )}
    </div>
  );
}

function currentMessage(): string {
  if (link.value === "lost") return t("link.lost");
  if (remark.value) return say(remark.value);
  if (tip.value) return tipSentence(tip.value);
  return shown.value.line ? say(shown.value.line) : "";
}

function Choices({ moves, session }: { moves: (NameTrump | Kraak)[]; session: Session }): VNode {
  const group = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    if (isUsingKeys() && document.activeElement === document.body)
      group.current?.querySelector("button")?.focus();
  }, []);
  const advised = (move: NameTrump | Kraak) =>
    JSON.stringify(move) === JSON.stringify(tip.value?.move) ? "advised" : "";

  return (
    <fieldset ref={group} class="choices" aria-label={t("bar.yourChoice")}>
      {moves.map((move) =>
        move.type === "trump" ? (
          <button
            key={move.suit}
            type="button"
            class={`button ${advised(move)}`}
            data-trump={move.suit}
            aria-label={suitName(move.suit)}
            onClick={() => session.nameTrump(move.suit)}
          >
            <SuitChip suit={move.suit} />
            {suitName(move.suit)}
            {move.suit === "S" && <small>×2</small>}
          </button>
        ) : (
          <button
            key={String(move.raises)}
            type="button"
            class={`button ${move.raises ? "daring" : ""} ${advised(move)}`}
            data-kraak={move.raises ? "yes" : "no"}
            onClick={() => session.kraak(move.raises)}
          >
            {t(move.raises ? `call.raise${(shown.value.view?.kraak ?? 0) + 1}` : "call.pass")}
          </button>
        ),
      )}
    </fieldset>
  );
}
