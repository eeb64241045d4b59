import { useEffect } from "preact/hooks";
import type { TableModel } from "../table/model";

/** Escape takes a chosen card back. Any key that has nothing else to do skips a pause. */
export function useHurryKeys(table: TableModel): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const { key, repeat, ctrlKey, metaKey, altKey, defaultPrevented } = event;
      const target = event.target as Element;
      if (defaultPrevented || repeat || ctrlKey || metaKey || altKey) return;
      if (target.closest("[role=dialog], .menu")) return;
      if ((key === "Enter" || key === " ") && target.closest("a, button")) return;
      if (key === "Escape" && table.nextCard.chosen.value) table.nextCard.takeBack();
      else if (key.length === 1 || key === "Enter" || key === "Escape") table.pacer.skip();
    };
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, [table]);
}
