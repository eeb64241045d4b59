import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { focusHolder, giveFocus } from "../../browser/double-press";
import { t } from "../../i18n";
import { Icon } from "./pictures/signs";
import { forgetPassedNotices } from "./room-for-notices";
import { Sentence } from "./sentence";

interface Props {
  title: string;
  /** A name in the title that is not of someone at the table. */
  name?: string;
  /** `low` leaves the cards on the table in view; `high` leaves the viewer's fan in view. */
  place?: "low" | "high";
  onClose?: () => void;
  children: ComponentChildren;
}

const FIRST_FOCUS = "input[type=text], .primary:not([data-discards]), [data-keeps]";

/** A window in the club's style. It takes the focus when it opens, and hands it back when it is closed. */
export function Window({ title, name, place = "high", onClose, children }: Props): VNode {
  const frame = useRef<HTMLElement>(null);
  const titleId = useId();
  useLayoutEffect(forgetPassedNotices, []);
  useLayoutEffect(() => {
    const opener = focusHolder();
    giveFocus(frame.current?.querySelector<HTMLElement>(FIRST_FOCUS) ?? frame.current);
    // After one of the game's own windows, the focus goes to what the game asks next.
    return () => onClose && giveFocus(opener);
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
      <h2 id={titleId}>
        <Sentence text={title} name={name} />
      </h2>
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

export interface AnswersProps {
  yes: string;
  onYes: () => void;
  /** The Yes throws something away, so the focus goes to the answer marked `data-keeps`, or to the window. */
  discards?: boolean;
  children?: ComponentChildren;
}

/** The window's Yes or OK, and any other answers after it. */
export const Answers = (props: AnswersProps): VNode => (
  <div class="answers">
    <button
      type="button"
      class="button primary"
      data-action="continue"
      data-discards={props.discards || undefined}
      onClick={props.onYes}
    >
      {props.yes}
    </button>
    {props.children}
  </div>
);
