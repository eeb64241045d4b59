export interface Quote {
  status: "live" | "stale" | "missing";
  price: number | null;
  /** A fraction, over 24 hours. */
  change: number | null;
  /** Dollars, oldest first. */
  history: number[];
}

export type Quotes = Record<"BTC" | "ETH" | "SOL", Quote>;

const EVERY_MS = 15_000;
const MISSING: Quote = { status: "missing", price: null, change: null, history: [] };
const NO_QUOTES: Quotes = { BTC: MISSING, ETH: MISSING, SOL: MISSING };

/** Reports our own server's prices from now on, or null once if the operator has turned them off. */
export function watchPrices(report: (quotes: Quotes | null) => void): void {
  let known = NO_QUOTES;
  const refresh = async () => {
    if (!document.hidden) {
      const quotes = await fetchQuotes().catch(() => aged(known));
      report(quotes);
      if (quotes === null) return;
      known = quotes;
    }
    setTimeout(refresh, EVERY_MS);
  };
  void refresh();
}

async function fetchQuotes(): Promise<Quotes | null> {
  const response = await fetch("_room/prices", { signal: AbortSignal.timeout(EVERY_MS) });
  if (!response.ok) throw new Error(`prices: HTTP ${response.status}`);
  return response.json();
}

function aged({ BTC, ETH, SOL }: Quotes): Quotes {
  const stale = (quote: Quote): Quote => (quote.status === "live" ? { ...quote, status: "stale" } : quote);
  return { BTC: stale(BTC), ETH: stale(ETH), SOL: stale(SOL) };
}
