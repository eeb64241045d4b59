import { useLayoutEffect } from "preact/hooks";
import { useNavigation } from "../navigation";

/** The toolbar's menus, and what counts as part of each. */
const PARTS: Partial<Record<string, string>> = {
  menu: ".toolbar",
  language: ".toolbar .menu, [data-panel=language], [data-panel=menu]",
};
/** A click need not come from a pointer, and Tab has moved the focus by the time that it comes up. */
const EVENTS = ["pointerdown", "click", "keyup"];

/** Closes a menu as soon as the viewer turns to anything else, which still gets the press. */
export function useClosingMenus(): void {
  const { openedWindow, closeWindow } = useNavigation();
  const parts = PARTS[openedWindow ?? ""];
  useLayoutEffect(() => {
    if (!parts) return;
    const closeFromOutside = (event: Event) => {
      if (event instanceof KeyboardEvent && event.key !== "Tab") return;
      if (!(event.target as Element).closest(parts)) closeWindow();
    };
    for (const type of EVENTS) addEventListener(type, closeFromOutside, true);
    return () => {
      for (const type of EVENTS) removeEventListener(type, closeFromOutside, true);
    };
  }, [parts]);
}
