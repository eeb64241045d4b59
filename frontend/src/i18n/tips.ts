import type { Explanation, Sentence, Tip } from "../net/messages";
import { t } from ".";
import { cardName, suitName, type Words } from "./words";

/** The advice, and why. */
export const tipSentence = ({ move, why }: Tip, words: Words): string =>
  `${advice(move)} ${reasonText(why, words)}`;

/** `from` is the seat that the reason is said to, if that is not the viewer's. The others then go by their places. */
export const reasonText = (
  { sentences }: Pick<Explanation, "sentences">,
  words: Words,
  from?: number,
): string => sentences.map((sentence) => inWords(sentence, words, from)).join(" ");

function inWords({ code, params }: Sentence, words: Words, from?: number): string {
  const named = (name: string, value: string | number) => {
    if (typeof value === "string") return value.length === 1 ? suitName(value) : cardName(value);
    if (name !== "seat") return value;
    return from === undefined ? words.seatName(value) : words.placeName(value, from);
  };
  const values = Object.entries(params).map(([name, value]) => [name, named(name, value)]);
  const text = words.t(`reason.${code}`, Object.fromEntries(values));
  return text.charAt(0).toLocaleUpperCase() + text.slice(1);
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
