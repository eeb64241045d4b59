/** For a viewer who looks away: the tab's title says when it is their turn, and the screen stays on. */
import { useEffect, useLayoutEffect } from "preact/hooks";
import { BRAND } from "../browser/operator";
import { stayAwake } from "../browser/wake-lock";
import type { TableModel } from "../table/model";

export function useAttention(table: TableModel): void {
  const { t } = table.words;
  const { view } = table.shown.value;
  const isConnected = table.link.state.value === "open";
  const othersWait =
    table.chairs.seating.value?.chairs.some(({ ready }) => ready) && table.chairs.own.value?.ready === false;
  const isAwaited = isConnected && (Boolean(view?.legal?.length) || othersWait);
  const title = `${isAwaited ? `● ${t("bar.yourTurn")} · ` : ""}${t("title")} · ${BRAND}`;
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);

  const isPlaying = isConnected && view !== null && view.phase !== "game-over";
  useEffect(() => (isPlaying ? stayAwake() : undefined), [isPlaying]);
}
