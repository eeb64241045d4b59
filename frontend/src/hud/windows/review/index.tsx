/** The ways into the review. */
import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Icon } from "../../controls/pictures/signs";
import { useNavigation } from "../../navigation";
import { useTable } from "../../table-context";
import { reviewAddress } from "./address";

/** Null for someone without a seat, who has nothing to look back on. */
function useOpener(hand: number | null): (() => void) | null {
  const { game, view } = useTable().shown.value;
  const { openWindow } = useNavigation();
  return game && view?.seat !== undefined ? () => openWindow(reviewAddress(game, hand)) : null;
}

export function ReviewButton({ hand = null }: { hand?: number | null }): VNode | null {
  const open = useOpener(hand);
  return (
    open && (
      <button type="button" class="button" data-action="review" onClick={open}>
        <Icon name="review" />
        {t("review.title")}
      </button>
    )
  );
}

/** For a line of the score sheet. */
export function ReviewLink({ hand }: { hand: number }): VNode | null {
  const open = useOpener(hand);
  const label = t("review.open", { number: hand });
  return (
    open && (
      <button type="button" class="review-link" title={label} aria-label={label} onClick={open}>
        <Icon name="review" />
      </button>
    )
  );
}

export function PreviousGameButton(): VNode | null {
  const previous = useTable().previousGame.value;
  const { openWindow } = useNavigation();
  if (!previous) return null;
  return (
    <div class="answers">
      <button type="button" class="button" onClick={() => openWindow(reviewAddress(previous, null))}>
        <Icon name="review" />
        {t("review.previous")}
      </button>
    </div>
  );
}
