/** Steps, moves and figures in words. */
import type { VNode } from "preact";
import { language, t } from "../../../i18n";
import type { Words } from "../../../i18n/words";
import type { Move } from "../../../net/game";
import type { Estimate, Step } from "../../../net/review";
import { CardChip, SuitChip } from "../../controls/pictures/signs";

const figure = (value: number, decimals = 0): string =>
  value.toLocaleString(language.value, { maximumFractionDigits: decimals, useGrouping: false });

export const signed = (value: number): string => (value < 0 ? "−" : "+") + figure(Math.abs(value));

/** Without its sign, and with its standard error. */
export function sizeOf({ mean, error }: Estimate): string {
  const decimals = error < 1 ? 1 : 0;
  return `${figure(Math.abs(mean), decimals)}\u00a0±\u00a0${figure(error, decimals)}`;
}

/** What happened in a step. `before` is the step before it. */
export function account(step: Step, before: Step | undefined, { say }: Words): string {
  const { move, taker, trick_roem: count } = step;
  if (!move) return say({ key: "line.deals", seat: step.dealer });
  const { seat } = move;
  switch (move.type) {
    case "trump":
    case "bid":
      return say(move.suit ? { key: "line.named", seat, suit: move.suit } : { key: "line.pass", seat });
    case "kraak":
      return say({ key: move.raises ? `line.raise${step.kraak}` : "line.pass", seat });
    case "swap":
      return say({
        key: move.swaps ? "line.swaps" : "review.keeps",
        seat,
        card: before?.turned ?? undefined,
      });
    case "play": {
      const played = say({ key: "line.plays", seat, card: move.card });
      if (taker === null) return played;
      return `${played} ${say({ key: count ? "line.takesWithRoem" : "line.takes", seat: taker, count })}`;
    }
  }
}

/** `kraak` is how many raises went before. */
export function MoveFace({ move, kraak }: { move: Move; kraak: number }): VNode {
  switch (move.type) {
    case "play":
      return <CardChip card={move.card} />;
    case "trump":
    case "bid":
      return move.suit ? <SuitChip suit={move.suit} /> : <q>{t("call.pass")}</q>;
    case "kraak":
      return <q>{t(move.raises ? `call.raise${kraak + 1}` : "call.pass")}</q>;
    case "swap":
      return <q>{t(move.swaps ? "button.swap" : "button.keep")}</q>;
  }
}

export const raisesBefore = ({ move, kraak }: Step): number =>
  kraak - Number(move?.type === "kraak" && move.raises);

export const stageOf = ({ move, trick_number: number }: Step): string =>
  number ? t("review.trick", { number }) : t(move?.type === "kraak" ? "sum.kraak1" : "bar.trump");
