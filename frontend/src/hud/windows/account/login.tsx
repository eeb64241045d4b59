import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { BRAND } from "../../../browser/operator";
import { t } from "../../../i18n";
import { type Failure, logIn } from "../../../net/account";
import { me } from "../../../table/me";
import { Icon } from "../../controls/pictures/signs";
import { Window } from "../../controls/window";
import { useNavigation } from "../../navigation";
import { useTable } from "../../table-context";
import { noteLogin } from "./offer";

const SECRET_PART = /(\p{Pd}\w{4}){2}$/u;

export function LoginWindow(): VNode {
  const table = useTable();
  const { closeWindow } = useNavigation();
  const field = useRef<HTMLInputElement>(null);
  const state = useSignal<Failure | "typing" | "asking">("typing");
  const failure = state.value === "typing" || state.value === "asking" ? null : state.value;
  const lacksSecret = useSignal(false);

  const submit = async (event: Event) => {
    event.preventDefault();
    const login = field.current?.value.trim();
    field.current?.focus();
    if (!login || state.value === "asking") return;
    state.value = "asking";
    const answer = await logIn(login);
    if (typeof answer === "string") {
      lacksSecret.value = answer !== "unreachable" && !SECRET_PART.test(login);
      state.value = answer;
      return;
    }
    table.reopen();
    noteLogin(table);
    me.value = answer;
    closeWindow();
  };

  return (
    <Window title={t("account.button")} onClose={closeWindow}>
      <form class="login" onSubmit={submit}>
        <span class="seal">
          <Icon name="vip" />
        </span>
        <p>{t("account.intro")}</p>
        <input
          ref={field}
          class="field"
          type="text"
          name="login"
          dir="auto"
          placeholder={t("account.field")}
          aria-label={t("account.field")}
          aria-invalid={failure === "wrong"}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          maxLength={200}
        />
        <p class={`small-print ${failure ? "problem" : ""}`} role="status">
          {failure ? t(`account.${failure}`) : t("account.hint", { brand: BRAND })}
          {failure && lacksSecret.value && ` ${t("account.secretPart")}`}
        </p>
        <button type="submit" class="button primary" data-action="continue">
          {t("account.logIn")}
        </button>
      </form>
    </Window>
  );
}
