/** One thing is on the screen at a time, and the phone's own Back returns to the sheet. */
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Totals } from "../../net/scoresheet";
import type { Side } from "./scoring";
import { t } from "./texts";

export type Screen =
  | { name: "hand" | "clear"; number: number }
  | { name: "confirm"; side: Side; totals: Totals }
  | { name: "set-up" | "new" };

export const screen = signal<Screen | null>(history.state?.screen ?? null);

/** Going back takes the browser a moment, in which a quick thumb may have opened the next screen. */
let isGoingBack = false;

addEventListener("popstate", () => {
  if (!isGoingBack) screen.value = history.state?.screen ?? null;
  else if (screen.value) history.pushState({ screen: screen.value }, "");
  isGoingBack = false;
});

export function show(next: Screen): void {
  if (!isGoingBack) history[screen.value ? "replaceState" : "pushState"]({ screen: next }, "");
  screen.value = next;
}

export function backToSheet(): void {
  if (screen.value && !isGoingBack) {
    isGoingBack = true;
    history.back();
  }
  screen.value = null;
}

/** Takes the focus, so that a screen reader and a keyboard begin at the top of a new screen. */
export function Heading({ children }: { children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

export const BackButton = () => (
  <button type="button" class="button" data-action="back" onClick={backToSheet}>
    {t("scoresheet.back")}
  </button>
);

interface QuestionProps {
  text: string;
  yes: string;
  onYes: () => void;
  children?: ComponentChildren;
}

/** Its answers are not at the screen's foot, where the second half of a double touch would land. */
export function Question({ text, yes, onYes, children }: QuestionProps) {
  const agree = () => {
    onYes();
    backToSheet();
  };
  return (
    <section class="question">
      <Heading>{text}</Heading>
      {children}
      <div class="answers">
        <BackButton />
        <button type="button" class="button primary" data-action="yes" onClick={agree}>
          {yes}
        </button>
      </div>
    </section>
  );
}
