import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../i18n";
import { Icon } from "../controls/pictures/signs";
import { useNavigation } from "../navigation";

/** The tools that play can do without: in the bar on a laptop, and behind one button on a smaller screen. */
export function More({ children }: { children: ComponentChildren }): VNode {
  const { openedWindow, openWindow, closeWindow } = useNavigation();
  const button = useRef<HTMLButtonElement>(null);
  const isOpen = openedWindow === "menu" || openedWindow === "language";

  return (
    <>
      <button
        ref={button}
        type="button"
        class="tool more-button"
        data-panel="menu"
        aria-expanded={isOpen}
        onClick={() => (isOpen ? closeWindow() : openWindow("menu"))}
      >
        <Icon name="menu" />
        <span class="label">{t("bar.menu")}</span>
      </button>
      <div
        class={`more panel ${isOpen ? `open ${openedWindow === "language" ? "language" : ""}` : ""}`}
        // The chosen tool goes out of sight, so its window hands the focus back to the button.
        onClickCapture={() => button.current?.focus()}
      >
        {children}
      </div>
    </>
  );
}
