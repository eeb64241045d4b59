/** GLSL leaves `smoothstep` undefined unless its first edge is below its second. */
import { expect, it } from "vitest";

const SOURCES = import.meta.glob<string>("../../src/stage/**/*.ts", {
  eager: true,
  query: "?raw",
  import: "default",
});
/** A call in a shader. In a script the value comes first, and the edges after it. */
const CALL = /(?<![.\w])smoothstep\(([^,]+),([^,]+),/g;
const NAME = /(?<![\w.])[a-z_][\w.]*/gi;

/** Every variable counts as a small positive number, and every constant of the script as a larger one. */
function amountOf(edge: string): number {
  const sum = edge
    .replace(/\$\{(?:float\()?([^}]*?)\)?\}/g, (_, inside: string) => `(${inside.replace(NAME, "100")})`)
    .replace(NAME, "0.001");
  return new Function(`return ${sum}`)();
}

const edgesIn = (source: string) =>
  (source.match(/`[^`]*`/g) ?? []).flatMap((shader) => [...shader.matchAll(CALL)]);
const reversedIn = (source: string) =>
  edgesIn(source)
    .filter(([, low, high]) => !(amountOf(low) < amountOf(high)))
    .map(([call]) => call);

it("has the edges of every smoothstep in rising order", () => {
  expect(Object.values(SOURCES).flatMap(edgesIn).length).toBeGreaterThan(30);
  expect(Object.values(SOURCES).flatMap(reversedIn)).toEqual([]);
});

it.each(["0.75, 0.55", "pixel, -pixel", "lid + 0.05, lid - 0.3", "1.0, 1.0"])(
  "notices the edges %s",
  (edges) => expect(reversedIn(`\`smoothstep(${edges}, x)\``)).toHaveLength(1),
);
