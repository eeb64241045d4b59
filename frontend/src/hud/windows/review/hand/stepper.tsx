import back from "lucide-static/icons/chevron-left.svg?url";
import on from "lucide-static/icons/chevron-right.svg?url";
import backToOwn from "lucide-static/icons/chevrons-left.svg?url";
import onToOwn from "lucide-static/icons/chevrons-right.svg?url";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../../i18n";

interface Props {
  at: number;
  last: number;
  /** The viewer's own turns. */
  stops: readonly number[];
  onStep(at: number): void;
}

export function Stepper({ at, last, stops, onStep }: Props): VNode {
  const slider = useRef<HTMLInputElement>(null);
  const byKey: Record<string, number> = {
    Home: 0,
    ArrowUp: stops.filter((stop) => stop < at).at(-1) ?? 0,
    ArrowLeft: Math.max(at - 1, 0),
    ArrowRight: Math.min(at + 1, last),
    ArrowDown: stops.find((stop) => stop > at) ?? last,
    End: last,
  };

  useLayoutEffect(() => slider.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    const frame = slider.current?.closest<HTMLElement>("[role=dialog]");
    const step = (event: KeyboardEvent) => {
      if (byKey[event.key] === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      onStep(byKey[event.key]);
    };
    frame?.addEventListener("keydown", step);
    return () => frame?.removeEventListener("keydown", step);
  });

  // Not `disabled`, which would drop the focus at either end.
  const button = (key: string, name: string, picture: string) => (
    <button
      type="button"
      class="button"
      aria-label={t(`review.step.${name}`)}
      title={t(`review.step.${name}`)}
      aria-keyshortcuts={key}
      aria-disabled={byKey[key] === at}
      onClick={() => onStep(byKey[key])}
    >
      <span class="icon" style={{ "--picture": `url("${picture}")` }} />
    </button>
  );
  return (
    <div class="stepper">
      {button("ArrowUp", "backToOwn", backToOwn)}
      {button("ArrowLeft", "back", back)}
      <input
        ref={slider}
        type="range"
        max={last}
        value={at}
        aria-label={t("review.step.slider")}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
      {button("ArrowRight", "on", on)}
      {button("ArrowDown", "onToOwn", onToOwn)}
    </div>
  );
}
