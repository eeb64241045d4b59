/** The card table's own words within a text, which a touch explains. */
import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { keep, recall } from "../../browser/storage";
import { branch, language } from "../../i18n";

const STORAGE_KEY = "klaverjas.words";

/** A word that has been looked up once loses its underline. */
const learnt = signal(recall(STORAGE_KEY)?.split(" ") ?? []);
const finders = new Map<string, { pattern: RegExp; names: Map<string, string> }>();

const glossary = () => branch<{ forms: string }>("word");
export const wordNames = (): string[] => Object.keys(glossary());

export function learnWord(name: string): void {
  learnt.value = [...new Set([...learnt.value, name])];
  keep(STORAGE_KEY, learnt.value.join(" "));
}

const Word = ({ name, children }: { name: string; children: ComponentChildren }): VNode => (
  <span data-word={name} class={learnt.value.includes(name) ? undefined : "unknown"}>
    {children}
  </span>
);

export const Explained = ({ text }: { text: string }): VNode => <>{explained(text, new Set())}</>;

/** Marks each word where it first appears. `seen` carries that over the parts of one text. */
export function explained(text: string, seen: Set<string>): ComponentChildren {
  const { pattern, names } = finder();
  // As in `Sentence`, every third part is a word.
  return text.split(pattern).map((part, at) => {
    const name = at % 3 === 2 ? names.get(part.toLowerCase()) : undefined;
    if (!name || seen.has(name)) return part;
    seen.add(name);
    return (
      <Word key={name} name={name}>
        {part}
      </Word>
    );
  });
}

function finder() {
  let found = finders.get(language.value);
  if (!found) {
    const pairs = Object.entries(glossary()).flatMap(([name, { forms }]) =>
      forms.split(", ").map((form) => [form, name]),
    );
    // A form in small letters is also found at the start of a sentence.
    const spellings = pairs.map(([form]) => `[${form[0]}${form[0].toUpperCase()}]${form.slice(1)}`);
    const pattern = new RegExp(`(^|\\P{L})(${spellings.join("|")})(?!\\p{L})`, "u");
    found = { pattern, names: new Map(pairs.map(([form, name]) => [form.toLowerCase(), name])) };
    finders.set(language.value, found);
  }
  return found;
}
