import type { VNode } from "preact";
import { BRAND, HOME } from "../browser/operator";
import { preferences } from "../browser/preferences";
import { chooseView, view } from "../browser/view";
import { SuitChip } from "./controls/pictures/signs";
import { useTable } from "./table-context";

/** How much of the room has been loaded, or that it cannot be shown. */
export type Loading = number | "done" | "failed";

/** Hangs before the room while it loads, or says why it cannot open. */
export function Curtain({ state }: { state: Loading }): VNode {
  const table = useTable();
  const { t } = table.words;

  return (
    <div class="curtain">
      <p class="eyebrow">{BRAND}</p>
      <h1>{t("title")}</h1>
      <p class="suits" aria-hidden="true">
        {[..."CHSD"].map((suit) => (
          <SuitChip key={suit} suit={suit} />
        ))}
      </p>
      {state === "failed" ? (
        <>
          <p role="alert">{t("notice.failed")}</p>
          <a class="button" href={HOME}>
            {t("button.back", { brand: BRAND })}
          </a>
        </>
      ) : (
        <>
          <progress value={state === "done" ? 1 : state} aria-label={t("notice.loading")} />
          <p role="status">
            {t(
              table.link.paused.value
                ? "link.paused"
                : table.link.state.value === "lost"
                  ? "link.lost"
                  : "notice.loading",
            )}
          </p>
        </>
      )}
      {/* A way out for whoever insisted on a room that their device cannot load. */}
      {view.value === "room" && (state === "failed" || preferences.value.view === "room") && (
        <button type="button" class="button" data-view="flat" onClick={() => chooseView("flat")}>
          {t("notice.flat")}
        </button>
      )}
    </div>
  );
}
