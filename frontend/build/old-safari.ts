/** Rewrites the styles for the oldest browser that gets the flat table. Lightning CSS does the rest. */
import cascadeLayers from "@csstools/postcss-cascade-layers";
import hasPseudo from "css-has-pseudo";
import postcss, { type AcceptedPlugin, type Node } from "postcss";
import nesting from "postcss-nesting";
import type { Plugin } from "vite";

const OLDEST = ["safari15", "ios15"];

/** Where the unit is missing, `src/browser/old-safari.ts` keeps `--dvh` up to date. */
const dynamicHeights: AcceptedPlugin = {
  postcssPlugin: "dynamic-heights",
  OnceExit(root) {
    let used = false;
    root.walkDecls((declaration) => {
      declaration.value = declaration.value.replace(/(-?[\d.]+)dvh\b/g, (_, amount) => {
        used = true;
        return `calc(${amount} * var(--dvh, 1vh))`;
      });
    });
    if (used) root.append(parse("@supports (height: 1dvh) { :root { --dvh: 1dvh } }", root));
  },
};

export const FALLBACKS: Record<string, string> = {
  "overflow: clip": "overflow: hidden",
  "overflow-x: clip": "overflow: hidden",
  "overflow-wrap: anywhere": "word-break: break-word",
};

const fallbacks: AcceptedPlugin = {
  postcssPlugin: "fallbacks",
  OnceExit(root) {
    root.walkRules((rule) => {
      rule.walkDecls(({ prop, value }) => {
        const wish = `${prop}: ${value}`;
        if (wish in FALLBACKS)
          rule.after(parse(`@supports not (${wish}) { ${rule.selector} { ${FALLBACKS[wish]} } }`, rule));
      });
    });
  },
};

/** Vite wants to know the file of every declaration. */
const parse = (css: string, beside: Node) => postcss.parse(css, { from: beside.source?.input.file });

/** Layers become specificity, which only works out because a page has one sheet. */
export async function withoutLayers(sheet: string): Promise<string> {
  const { css } = await postcss(cascadeLayers()).process(sheet, { from: undefined });
  // The script for `:has` switches a twin on by removing this class, which must stand alone for that.
  return css.replaceAll(".js-has-pseudo:", ".js-has-pseudo :");
}

export const oldSafari: Plugin = {
  name: "old-safari",
  apply: "build",
  config: () => ({
    build: { target: OLDEST, cssMinify: "lightningcss" },
    // Each `:has` rule gets a twin, for the script that stands in for it.
    css: { postcss: { plugins: [nesting(), hasPseudo(), dynamicHeights, fallbacks] } },
  }),
  generateBundle: {
    order: "post",
    async handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "asset" && file.fileName.endsWith(".css"))
          file.source = await withoutLayers(Buffer.from(file.source).toString());
      }
    },
  },
};
