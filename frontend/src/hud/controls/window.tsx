import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { Icon } from "./pictures/signs";

interface Props {
  title: string;
  /** `low` leaves the cards on the table in view; `high` leaves the viewer's fan in view. */
  place?: "low" | "high";
  onClose?: () => void;
  children: ComponentChildren;
}

/** A window in the club's style. It takes the focus when it opens, and hands it back when it closes. */
export function Window({ title, place = "high", onClose, children }: Props): VNode {
  const frame = useRef<HTMLElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    (frame.current?.querySelector<HTMLElement>("input[type=text], .primary") ?? frame.current)?.focus({
      preventScroll: true,
    });
    return () => opener?.focus();
  }, []);

  return (
    <section
      ref={frame}
      class={`window panel ${place}`}
      role="dialog"
      aria-labelledby={titleId}
      aria-describedby={`${titleId}-body`}
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && onClose?.()}
    >
      <h2 id={titleId}>{title}</h2>
      {onClose && (
        <button type="button" class="close" aria-label={t("button.close")} onClick={onClose}>
          <Icon name="close" />
        </button>
      )}
      <div class="window-body" id={`${titleId}-body`}>
        {children}
      </div>
    </section>
  );
}

/** The window's Yes or OK, and any other answers after it. */
export const Answers = (props: { yes: string; onYes: () => void; children?: ComponentChildren }): VNode => (
  <div class="answers">
    <button type="button" class="button primary" data-action="continue" onClick={props.onYes}>
      {props.yes}
    </button>
    {props.children}
  </div>
);
