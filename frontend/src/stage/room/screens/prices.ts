import type { Quote } from "../../../net/prices";

export type Coin = "BTC" | "ETH" | "SOL";

export interface Prices {
  kind: "prices";
  locale: string;
  words: { unavailable: string; stale: string; period: string };
  coins: Record<Coin, Quote>;
}

export type Screens = { kind: "paintings" } | Prices;

export type Trend = "rise" | "fall" | "neutral";

/** What a screen says about a quote. Whatever is not known is left out. */
export interface Reading {
  price: string | null;
  change: string | null;
  notice: string | null;
  trend: Trend;
  history: number[];
}

const known = (value: number | null): value is number => Number.isFinite(value);

export function read({ status, price, change, history }: Quote, { locale, words }: Prices): Reading {
  if (status === "missing" || !known(price)) {
    return { price: null, change: null, notice: words.unavailable, trend: "neutral", history: [] };
  }
  const digits = price >= 10_000 ? 0 : 2;
  const dollars = new Intl.NumberFormat(locale, {
    style: "currency",
    currency: "USD",
    currencyDisplay: "narrowSymbol",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  const percent = new Intl.NumberFormat(locale, {
    style: "percent",
    minimumFractionDigits: 2,
    signDisplay: "exceptZero",
  });
  // An old price says nothing about now, and a change too small to print is no change.
  const moved = status === "live" && known(change) && Math.abs(change) >= 0.00005;
  return {
    price: dollars.format(price),
    change: known(change) ? percent.format(change) : null,
    notice: status === "stale" ? words.stale : null,
    trend: moved ? (change > 0 ? "rise" : "fall") : "neutral",
    history: history.filter(known),
  };
}
