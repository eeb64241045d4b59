import type { Tip } from "../net/messages";
import { t } from ".";
import { cardName, suitName } from "./words";

/** The advice, and the one sentence of why that goes with the engine's reason. */
export function tipSentence({ move, reason, params }: Tip): string {
  const advice =
    move.type === "play"
      ? t("tip.play", { card: cardName(move.card) })
      : move.type === "trump"
        ? t("tip.trump", { suit: suitName(move.suit) })
        : t(move.raises ? "tip.raise" : "tip.pass");
  const values = Object.entries(params).map(([name, value]) => [name, inWords(value)]);
  return `${advice} ${t(`reason.${reason}`, Object.fromEntries(values))}`;
}

function inWords(value: string | number): string | number {
  if (typeof value === "number") return value;
  return value.length === 1 ? suitName(value) : cardName(value);
}
