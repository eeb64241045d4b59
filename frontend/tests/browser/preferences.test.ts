import { expect, it } from "vitest";
import { parsePreferences, preferences } from "../../src/browser/preferences";
import { departures, nextRules } from "../../src/table/house-rules";

it("keeps what is valid and mends the rest", () => {
  const stored = parsePreferences('{"tempo":"quick","quality":"ultra","later":1}');
  expect(stored).toMatchObject({ tempo: "quick", quality: "auto", tap: "play", later: 1 });
});

it.each(["", "{", "null", "7", '"quick"'])("falls back on the defaults for %j", (text) => {
  expect(parsePreferences(text)).toMatchObject(parsePreferences(null));
});

it.each([
  ['{"rules":{"trumping":"rotterdam","kraken":"maybe","later":1,"sequences":"all"}}', ["trumping"]],
  ['{"format":2,"rules":{"trumping":"rotterdam","under_partner":true}}', ["trumping"]],
  ['{"rules":{"trumping":"rotterdam","under_partner":true}}', ["trumping", "under_partner"]],
  ['{"rules":"rotterdam"}', []],
  ['{"tempo":"quick"}', []],
])("asks only for the house rules that it knows, of this game, from %s", (text, expected) => {
  preferences.value = parsePreferences(text);
  expect(departures(nextRules("klaverjassen")).map((rule) => rule.name)).toEqual(expected);
  expect(nextRules("klaverjassen")).not.toHaveProperty("later");
});

it("keeps the meaning of a Rotterdam that was chosen before it had to undertrump", () => {
  const old = parsePreferences('{"rules":{"trumping":"rotterdam","kraken":false}}');
  expect(old.rules).toEqual({ trumping: "rotterdam-no-undertrump", kraken: false });
  const chosenAnew = JSON.stringify({ ...old, rules: { trumping: "rotterdam" } });
  expect(parsePreferences(chosenAnew).rules).toEqual({ trumping: "rotterdam" });
});
