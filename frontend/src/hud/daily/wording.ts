import { language, t } from "../../i18n";
import { cardName, suitName } from "../../i18n/words";
import type { Daily, DealResult, OwnResult } from "../../net/record";

export function dayInWords(day: string): string {
  const [year, month, number] = day.split("-");
  return t("record.date", { day: Number(number), month: t(`board.months.${month}`), year });
}

export const percentInWords = (percent: number, decimals = 0): string =>
  (percent / 100).toLocaleString(language.value, {
    style: "percent",
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

export const placeInWords = ({ entries }: Daily, { place }: OwnResult): string =>
  place === null ? t("daily.noPlace") : t("daily.place", { place, entries });

/** The top, middle or bottom third. */
export const thirdOf = (percent: number): number => (percent > 200 / 3 ? 0 : percent < 100 / 3 ? 2 : 1);

/** It has no card, suit or score, so it spoils nothing for whoever has yet to play. */
export function resultLine(day: Daily, own: OwnResult, address: string): string {
  const squares = own.deals.map(({ percent }) => ["🟩", "🟨", "🟥"][thirdOf(percent)]).join("");
  const result = `${squares} ${percentInWords(own.percent)}`;
  return [t("daily.title"), dayInWords(day.day), result, placeInWords(day, own), address].join(" · ");
}

export function partingInWords({ parting }: DealResult): string {
  if (!parting) return t("daily.parting.none");
  const { trick, own, best } = parting;
  if (typeof own !== "string" || typeof best !== "string")
    return t(`daily.parting.${best ? "raised" : "passed"}`);
  return trick
    ? t("daily.parting.card", { trick, own: cardName(own), best: cardName(best) })
    : t("daily.parting.trump", { own: suitName(own), best: suitName(best) });
}
