import { expect, it } from "vitest";
import { parsePreferences } from "../../src/state/preferences";

it("keeps what is valid and mends the rest", () => {
  const stored = parsePreferences('{"tempo":"quick","quality":"ultra","later":1}');
  expect(stored).toMatchObject({ tempo: "quick", quality: "auto", level: "master", later: 1 });
});

it.each(["", "{", "null", "7", '"quick"'])("falls back on the defaults for %j", (text) => {
  expect(parsePreferences(text)).toMatchObject(parsePreferences(null));
});
