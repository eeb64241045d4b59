import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { useTable } from "../table-context";

/** For what could not be fetched. It presses itself when the table's connection comes back. */
export function RetryButton({ onRetry }: { onRetry: () => void }): VNode {
  const isOpen = useTable().link.state.value === "open";
  const wasOpen = useRef(isOpen);
  useEffect(() => {
    if (isOpen && !wasOpen.current) onRetry();
    wasOpen.current = isOpen;
  }, [isOpen]);
  return (
    <button type="button" class="button" data-action="retry" onClick={onRetry}>
      {t("button.retry")}
    </button>
  );
}
