import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { Icon } from "./pictures/signs";

interface Props {
  label: string;
  name: string;
  text: string;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A text to take away, with a button that copies it. */
export function CopyField({ label, name, text, children }: Props): VNode {
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  const copied = useSignal<string | null>(null);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Plain http has no `clipboard`. If the old way fails too, the text is at least selected.
      field.current?.focus();
      field.current?.select();
      if (!document.execCommand("copy")) return;
    }
    copied.value = text;
  };
  const done = copied.value === text;
  return (
    <div class="copy-field">
      <label for={id}>{label}</label>
      <input
        ref={field}
        id={id}
        class="field"
        name={name}
        value={text}
        readOnly
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="button" data-copy={name} aria-live="polite" onClick={copy}>
        <Icon name={done ? "check" : "copy"} />
        {t(done ? "button.copied" : "button.copy")}
      </button>
      {children}
    </div>
  );
}
