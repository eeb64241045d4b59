import type { VNode } from "preact";
import { useTable } from "../table-context";
import { explained } from "./words";

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/**
 * A text that a browser may translate, but for the names in it: the players', and any `name` besides. A translator
 * replaces the text nodes that Preact would update, so each new text gets a new element.
 */
export function Sentence({ text, name }: { text: string; name?: string }): VNode {
  const names = [name, ...useTable().shown.value.cast.map((each) => each.name)]
    .flatMap((each) => (each ? [escaped(each)] : []))
    .sort((one, other) => other.length - one.length);
  // Every third part is a name, and the one before it is the sign that parts it from the last word.
  const parts = names.length
    ? text.split(new RegExp(`(^|\\P{L})(${names.join("|")})(?!\\p{L})`, "u"))
    : [text];
  const seen = new Set<string>();
  return (
    <span key={text}>
      {parts.map((part, at) =>
        at % 3 === 2 ? (
          <span key={at} translate={false}>
            {part}
          </span>
        ) : (
          explained(part, seen)
        ),
      )}
    </span>
  );
}
