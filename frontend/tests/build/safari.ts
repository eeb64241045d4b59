/** Finds what Safari 15.0 lacks in a script, a style sheet or a page, by MDN's compatibility data. */
import bcd from "@mdn/browser-compat-data" with { type: "json" };
import type { CompatStatement, Identifier } from "@mdn/browser-compat-data";
import { type AnyNode, parse as parseScript } from "acorn";
import { full } from "acorn-walk";
import { type CssNode, generate, parse as parseStyles, walk } from "css-tree";

const OLDEST = 15;

/** What MDN does not list, such as a name of our own, is not lacking. */
function lacks(feature: Identifier | undefined, prefix?: string): boolean {
  const support = (feature?.__compat as CompatStatement | undefined)?.support.safari_ios;
  if (!support) return false;
  return ![support]
    .flat()
    .some(
      (each) =>
        each.prefix === prefix &&
        !each.flags &&
        !each.alternative_name &&
        Number.parseFloat(String(each.version_added).replace("≤", "")) <= OLDEST,
    );
}

const own = (parent: Identifier | undefined, name: string): Identifier | undefined =>
  parent && Object.hasOwn(parent, name) ? parent[name] : undefined;
const membersOf = (parent: Identifier) => Object.entries(parent).filter(([name]) => name !== "__compat");

const GLOBALS: Identifier = { ...bcd.api.Window, ...bcd.api, ...bcd.javascript.builtins } as Identifier;
const INSTANCES: Record<string, string> = {
  crypto: "Crypto",
  document: "Document",
  navigator: "Navigator",
  performance: "Performance",
  screen: "Screen",
};

/** A call does not say what it is made on, so a method counts as lacking if it is so on all that have it. */
const METHODS = new Map<string, boolean>();
const DOM = [
  "Document",
  "Element",
  "HTMLDialogElement",
  "HTMLElement",
  "HTMLFormElement",
  "HTMLInputElement",
];
// Only types that it has count: the methods of Temporal and Iterator have everyday names.
for (const [, holder] of [...membersOf(bcd.javascript.builtins), ...DOM.map((name) => [name, bcd.api[name]])])
  for (const [name, method] of membersOf(holder as Identifier))
    if (!lacks(holder as Identifier) || holder === bcd.api.HTMLDialogElement)
      METHODS.set(name, (METHODS.get(name) ?? true) && lacks(method as Identifier));
for (const [, holder] of membersOf(bcd.api))
  for (const [name, method] of membersOf(holder as Identifier))
    if (METHODS.get(name) && !lacks(method as Identifier)) METHODS.delete(name);

export function lackingInScript(script: string): string[] {
  let program: AnyNode;
  try {
    program = parseScript(script, { ecmaVersion: 2022, sourceType: "module" });
  } catch (error) {
    return [`syntax: ${error}`];
  }
  const found = new Set<string>();
  full(program, (node) => {
    for (const name of lackingIn(node as AnyNode)) if (name) found.add(name);
  });
  return [...found];
}

function lackingIn(node: AnyNode): (string | false | undefined)[] {
  switch (node.type) {
    case "StaticBlock":
      return ["static {}"];
    case "Literal":
      return [node.regex && /\(\?<[=!]/.test(node.regex.pattern) && "lookbehind"];
    case "Property":
      return [node.key.type === "Identifier" && NEW_ATTRIBUTES.includes(node.key.name) && node.key.name];
    case "MemberExpression": {
      if (node.computed || node.property.type !== "Identifier") return [];
      const member = node.property.name;
      if (NEW_ATTRIBUTES.includes(member)) return [member];
      if (node.object.type !== "Identifier") return [];
      const { name } = node.object;
      if (name === "window" || name === "globalThis") return [lacks(own(GLOBALS, member)) && member];
      const holder = own(GLOBALS, INSTANCES[name] ?? name);
      const lacking = lacks(holder) || lacks(own(holder, `${member}_static`) ?? own(holder, member));
      return [(name in INSTANCES || /^[A-Z]/.test(name)) && lacking && `${name}.${member}`];
    }
    case "CallExpression":
    case "NewExpression": {
      const { callee } = node;
      const [first] = node.arguments;
      const tag =
        first?.type === "Literal"
          ? first.value
          : first?.type === "TemplateLiteral" && first.quasis[0].value.raw;
      const method = callee.type === "MemberExpression" && !callee.computed && callee.property;
      return [
        callee.type === "Identifier" && lacks(own(GLOBALS, callee.name)) && callee.name,
        method && method.type === "Identifier" && METHODS.get(method.name) && `.${method.name}()`,
        tag === "dialog" && node.arguments[1]?.type === "ObjectExpression" && "<dialog>",
      ];
    }
    default:
      return [];
  }
}

const NEW_ATTRIBUTES = ["inert", "popover"];

export const lackingInPage = (html: string): string[] =>
  [...html.matchAll(/<([a-z]+)((?:"[^"]*"|'[^']*'|[^>])*)>/g)].flatMap(([, tag, attributes]) => [
    ...(lacks(own(bcd.html.elements, tag)) ? [`<${tag}>`] : []),
    ...attributes
      .replace(/"[^"]*"|'[^']*'/g, "")
      .split(/[\s=]+/)
      .filter((name) => NEW_ATTRIBUTES.includes(name)),
  ]);

const { types, properties, selectors } = bcd.css;
const FUNCTIONS = [types, types.color, types.image, types.gradient, types["basic-shape"]];
const NEW_UNITS = /^([dsl]v(h|w|i|b|min|max)|cq(h|w|i|b|min|max)|r?(lh|cap|ic)|rex|rch|v[ib])$/;

/** Not counted: what stands in `@supports`, and what has a fallback beside it. */
export function lackingInStyles(css: string): string[] {
  const found = new Set<string>();
  const standIns = css.includes("csstools-has-");
  walk(parseStyles(css, { parseCustomProperty: true }), function (node: CssNode) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    const note = (name: string, lacking: boolean) => lacking && found.add(name);
    switch (node.type) {
      case "Atrule":
        note(`@${node.name}`, lacks(own(bcd.css["at-rules"], node.name)));
        break;
      case "FeatureRange":
        note("range media query", true);
        break;
      case "Rule":
        note("nesting", this.rule !== null);
        break;
      case "PseudoClassSelector":
      case "PseudoElementSelector": {
        const excused = node.name.startsWith("-") || (node.name === "has" && standIns);
        note(`:${node.name}`, lacks(own(selectors, node.name)) && !excused);
        break;
      }
      case "Declaration": {
        const { property } = node;
        const prefixed = this.block?.children.some(
          (other) => other.type === "Declaration" && other.property === `-webkit-${property}`,
        );
        const feature = own(properties, property);
        note(property, lacks(feature) && (!prefixed || lacks(feature, "-webkit-")));
        const keyword = generate(node.value).trim();
        note(`${property}: ${keyword}`, !lacks(feature) && lacks(own(feature, keyword)));
        break;
      }
      case "Function":
        note(
          `${node.name}()`,
          FUNCTIONS.some((kind) => lacks(own(kind, node.name))),
        );
        break;
      case "Dimension":
        note(node.unit, NEW_UNITS.test(node.unit));
    }
  });
  return [...found];
}
