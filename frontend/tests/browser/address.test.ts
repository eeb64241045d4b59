import { expect, test } from "vitest";
import { type Address, readAddress, urlOf } from "../../src/browser/address";

const ROOT = "https://example.org/games/cards/";

test.each<Address>([
  { page: null, topic: null, game: "klaverjassen", token: null, watch: false, window: null },
  { page: null, topic: null, game: "klaberjass", token: "a-b_c", watch: true, window: "review/0123/2" },
  {
    page: null,
    topic: null,
    game: "klaverjassen",
    token: null,
    watch: false,
    window: "handbook?q=nat+%26+pit%2F",
  },
])("an address under a base path reads back as it was written: %o", (address) => {
  const url = urlOf(address, "?table=old&window=old", ROOT);
  expect(url.startsWith(ROOT)).toBe(true);
  expect(readAddress(new URL(url))).toEqual(address);
});

test("what else the address says stays in force", () => {
  const settings = "view=flat&tempo=instant&lang=de&quality=low";
  const url = urlOf(
    { page: null, topic: null, game: "klaberjass", token: null, watch: false, window: "handbook/roem/stuk" },
    `?${settings}`,
    ROOT,
  );
  expect(url).toBe(`${ROOT}klaberjass?${settings}&window=handbook/roem/stuk`);
});
