import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { keep, recall } from "../../../browser/storage";
import { t } from "../../../i18n";
import { me } from "../../../table/me";
import { useTable } from "../../table-context";

const STORAGE_KEY = "klaverjas.name";
const LONGEST_NAME = 40;

const typed = signal(recall(STORAGE_KEY));

/** What the viewer goes by among friends: the name they gave last, or else their account's. */
export const ownName = (): string => (typed.value ?? me.value.name ?? "").slice(0, LONGEST_NAME);

/** In a form, it keeps that from being sent without a name. */
export function NameField({ onDone }: { onDone?: () => void }): VNode {
  // A chair that came from another device brings its name along.
  const seatedAs = useTable().chairs.own.value?.name ?? null;
  useEffect(() => {
    typed.value ??= seatedAs;
  }, [seatedAs]);
  const remember = (name: string) => {
    typed.value = name;
    keep(STORAGE_KEY, name);
  };
  return (
    <label class="name-field">
      {t("friends.name")}
      <input
        class="field"
        type="text"
        name="name"
        dir="auto"
        value={ownName()}
        required
        pattern=".*\S.*"
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        spellcheck={false}
        onInput={(event) => remember(event.currentTarget.value)}
        onChange={onDone}
      />
    </label>
  );
}
