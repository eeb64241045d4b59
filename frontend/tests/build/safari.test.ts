/** The flat table, the notice and the server's pages work in Safari 15.0. This reads the built client. */
import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { FALLBACKS, withoutLayers } from "../../build/old-safari";
import { lackingInPage, lackingInScript, lackingInStyles } from "./safari";

const WEB = new URL("../../../backend/klaverjas/web/", import.meta.url);
const read = (path: string) => readFileSync(new URL(path, WEB), "utf8");

interface Built {
  file: string;
  isEntry?: boolean;
  name?: string;
  imports?: string[];
  dynamicImports?: string[];
}
const manifest: Record<string, Built> = JSON.parse(read("static/manifest.json"));
const ROOM = "src/stage/index.ts";
const STAND_INS = "src/browser/old-safari.ts";

/** Put in place by `old-safari.ts`. */
const SUPPLIED = [
  ...[".at()", ".findLast()", ".findLastIndex()", ".toReversed()", ".toSorted()"],
  ...["Object.hasOwn", "reportError"],
];
/** Used only where it is there. */
const ASKED_FIRST = [
  ...["navigator.audioSession", ".moveBefore()", "Symbol.dispose", "Uint8Array.fromHex", ".toHex()"],
  ...["document.fullscreenEnabled", "document.fullscreenElement", "document.exitFullscreen"],
  ...[".exitFullscreen()", ".requestFullscreen()"],
];
/** i18next's own, with the names of newer built-ins. */
const NAMESAKES = ["Translator", "Translator.hasDefaultValue", ".escape()"];
/** Without these it only looks a little plainer. */
const HARMLESS = [
  ...["accent-color", "contain", "scrollbar-color", "scrollbar-width", "text-wrap", ":focus-visible"],
  ...["cursor: default", "cursor: grab", "cursor: help", "cursor: pointer"],
  // It then prints on the paper and with the margins of its own dialog.
  ...["@page", "size"],
  // Safari forces no colours.
  "forced-color-adjust",
  // Only a flex box lacks these, and then aligns at its start.
  ...["align-content", "align-items", "align-self", "justify-content"].flatMap((property) => [
    `${property}: start`,
    `${property}: end`,
  ]),
];

function outsideTheRoom(): string[] {
  const reached = new Set(Object.keys(manifest).filter((source) => manifest[source].isEntry));
  for (const source of reached) {
    const { imports = [], dynamicImports = [] } = manifest[source];
    for (const next of [...imports, ...dynamicImports]) if (next !== ROOM) reached.add(next);
  }
  // The stand-ins name what they stand in for.
  reached.delete(STAND_INS);
  return [...reached].map((source) => manifest[source].file).filter((file) => file.endsWith(".js"));
}

function expectNoneLacking(files: string[], lackingIn: (text: string) => string[], allowed: string[]) {
  expect(files.length).toBeGreaterThan(1);
  const lacking = files.flatMap((file) =>
    lackingIn(read(file))
      .filter((name) => !allowed.includes(name))
      .map((name) => `${name} in ${file}`),
  );
  expect(lacking).toEqual([]);
}

const filesIn = (folder: string, ending: string) =>
  readdirSync(new URL(folder, WEB), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => folder + name);

it("has all that the scripts outside the room use", () => {
  expect(Object.keys(manifest)).toEqual(expect.arrayContaining([ROOM, STAND_INS]));
  const scripts = outsideTheRoom().map((file) => `static/${file}`);
  expectNoneLacking(scripts, lackingInScript, [...SUPPLIED, ...ASKED_FIRST, ...NAMESAKES]);
});

it("has all that the styles use", () =>
  expectNoneLacking(filesIn("static/assets/", ".css"), lackingInStyles, [
    ...HARMLESS,
    ...Object.keys(FALLBACKS),
  ]));

it("has no underline with a variable or a thickness in its shorthand, which WebKit drops", () => {
  for (const file of filesIn("static/assets/", ".css"))
    expect(read(file)).not.toMatch(/text-decoration:underline[^;}]*(var\(|\d(px|em))/);
});

it("has all that the pages use", () => expectNoneLacking(filesIn("templates/", ".html"), lackingInPage, []));

it.each([
  ["class A { static {} }", "static {}"],
  ["/(?<!a)b/", "lookbehind"],
  ["/a/v", expect.stringContaining("syntax")],
  ["a.toSorted()", ".toSorted()"],
  ["a.at(-1)", ".at()"],
  ["a.findLast(b)", ".findLast()"],
  ["a.showModal()", ".showModal()"],
  ["structuredClone(a)", "structuredClone"],
  ["window.requestIdleCallback(a)", "requestIdleCallback"],
  ["new BroadcastChannel(a)", "BroadcastChannel"],
  ["a.map(Object.groupBy)", "Object.groupBy"],
  ["AbortSignal.timeout(1)", "AbortSignal.timeout"],
  ["crypto.randomUUID()", "crypto.randomUUID"],
  ["h(`dialog`, {})", "<dialog>"],
  ["h(`p`, { inert: true })", "inert"],
])("notices the script %s", (script, name) => expect(lackingInScript(script)).toEqual([name]));

it.each([
  ["@layer a { p { top: 0 } }", "@layer"],
  ["@container (min-width: 1px) { p { top: 0 } }", "@container"],
  ["@media (width < 1px) { p { top: 0 } }", "range media query"],
  ["p { & b { top: 0 } }", "nesting"],
  ["p:has(b) { top: 0 }", ":has"],
  ["p { top: calc(1dvh + 1px) }", "dvh"],
  ["p { --a: 1cqw }", "cqw"],
  ["p { color: color-mix(in srgb, red, blue) }", "color-mix()"],
  ["p { backdrop-filter: none }", "backdrop-filter"],
  ["p { overflow: clip }", "overflow: clip"],
])("notices the style %s", (css, name) => expect(lackingInStyles(css)).toEqual([name]));

it("notices a page's new elements and attributes", () =>
  expect(lackingInPage('<dialog><p title="inert"><p inert>')).toEqual(["<dialog>", "inert"]));

it("gives each page one sheet, with its own fonts and animations", () => {
  const sheets = readdirSync(new URL("static/assets", WEB)).filter((name) => name.endsWith(".css"));
  expect(sheets.map((name) => name.split("-")[0])).toEqual([
    "offline",
    "page",
    "paper",
    "room",
    "scoresheet",
  ]);
  const [, page, , room, scoresheet] = sheets.map((name) => read(`static/assets/${name}`));
  expect(page).toContain("@font-face");
  expect(scoresheet).toContain("@font-face");
  expect(room).toContain("@font-face");
  expect(room).toContain("@keyframes");
});

it("keeps the order of layers", async () => {
  const flat = await withoutLayers(
    "@layer base, parts; @layer base { #hud p { top: 0 } } @layer parts { p { top: 1px } }",
  );
  const [first, second] = flat.split("}");
  const ids = (css: string) => css.replaceAll("\\#", "").split("#").length;
  expect(first + second).not.toContain("@layer");
  expect(ids(second)).toBeGreaterThan(ids(first));
});
