import type { Tip } from "../net/messages";
import { t } from ".";
import { cardName, suitName } from "./words";

/** The advice, and the one sentence of why that goes with the engine's reason. */
export const tipSentence = (tip: Tip): string => `${advice(tip.move)} ${reasonSentence(tip)}`;

export function reasonSentence({ reason, params }: Pick<Tip, "reason" | "params">): string {
  const values = Object.entries(params).map(([name, value]) => [name, inWords(value)]);
  return t(`reason.${reason}`, Object.fromEntries(values));
}

function advice(move: Tip["move"]): string {
  switch (move.type) {
    case "play":
      return t("tip.play", { card: cardName(move.card) });
    case "trump":
    case "bid":
      return move.suit ? t("tip.trump", { suit: suitName(move.suit) }) : t("tip.pass");
    case "kraak":
      return t(move.raises ? "tip.raise" : "tip.pass");
    case "swap":
      return t(move.swaps ? "tip.swap" : "tip.keep");
  }
}

function inWords(value: string | number): string | number {
  if (typeof value === "number") return value;
  return value.length === 1 ? suitName(value) : cardName(value);
}
