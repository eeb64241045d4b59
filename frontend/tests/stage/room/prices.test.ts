import { describe, expect, test } from "vitest";
import { type Prices, type Quote, read } from "../../../src/stage/room/screens/prices";

const live: Quote = { status: "live", price: 97412.3, change: 0.0231, history: [1, 2, 3] };
const words = { unavailable: "No price", stale: "Out of date", period: "24 h" };

function reading(changes: Partial<Quote>, locale = "en") {
  const prices: Prices = { kind: "prices", locale, words, coins: { BTC: live, ETH: live, SOL: live } };
  return read({ ...live, ...changes }, prices);
}

describe("a screen", () => {
  test("shows a live price in the visitor's notation", () => {
    expect(reading({})).toEqual({
      price: "$97,412",
      change: "+2.31%",
      notice: null,
      trend: "rise",
      history: [1, 2, 3],
    });
    expect(reading({ price: 3412.5 }, "nl").price).toMatch(/^\$\s3\.412,50$/);
  });

  test.each([
    [-0.01, "fall"],
    [0, "neutral"],
    [-0.00001, "neutral"],
    [null, "neutral"],
  ])("takes a change of %s for %s", (change, trend) => {
    expect(reading({ change }).trend).toBe(trend);
  });

  test("says that a price is stale, and does not glow for it", () => {
    expect(reading({ status: "stale" })).toMatchObject({
      price: "$97,412",
      notice: "Out of date",
      trend: "neutral",
    });
  });

  test.each<Partial<Quote>>([{ status: "missing" }, { price: null }, { price: Number.NaN }])(
    "shows no figure at all for %o",
    (changes) => {
      expect(reading(changes)).toEqual({
        price: null,
        change: null,
        notice: "No price",
        trend: "neutral",
        history: [],
      });
    },
  );
});
