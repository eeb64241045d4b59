import { answerTo, type Models, server } from "./http";

export type Quote = Models["Quote"];

export type Quotes = Record<"BTC" | "ETH" | "SOL", Quote>;

const EVERY_MS = 15_000;
const MISSING: Quote = { status: "missing", price: null, change: null, history: [] };
const NO_QUOTES: Quotes = { BTC: MISSING, ETH: MISSING, SOL: MISSING };

/** Reports our own server's prices from now on, or null once if the operator has turned them off. */
export function watchPrices(report: (quotes: Quotes | null) => void): void {
  let known = NO_QUOTES;
  const refresh = async () => {
    if (!document.hidden) {
      const answer = await answerTo(server().GET("/_room/prices"));
      const quotes = typeof answer === "number" ? aged(known) : (answer as Quotes | null);
      report(quotes);
      if (quotes === null) return;
      known = quotes;
    }
    setTimeout(refresh, EVERY_MS);
  };
  void refresh();
}

function aged({ BTC, ETH, SOL }: Quotes): Quotes {
  const stale = (quote: Quote): Quote => (quote.status === "live" ? { ...quote, status: "stale" } : quote);
  return { BTC: stale(BTC), ETH: stale(ETH), SOL: stale(SOL) };
}
