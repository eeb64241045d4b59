/** The ways into the review. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { fetchOwnGames } from "../../../net/record";
import { Icon } from "../../controls/pictures/signs";
import { useNavigation } from "../../navigation";
import { RecordButton } from "../../record/links";
import { useTable } from "../../table-context";
import { reviewAddress } from "./address";

/** Null for someone without a seat, and at the deals of the day before the last. */
function useOpener(hand: number | null): (() => void) | null {
  const { shown, terms } = useTable();
  const { game, view } = shown.value;
  const { openWindow } = useNavigation();
  const isTooEarly = terms.value.sealed && view?.winner === null;
  return game && view?.seat !== undefined && !isTooEarly ? () => openWindow(reviewAddress(game, hand)) : null;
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
  const { game } = useTable().shown.value;
  const { openWindow } = useNavigation();
  const [previous, setPrevious] = useState<string>();
  useEffect(() => {
    void fetchOwnGames().then(
      (answer) => typeof answer === "object" && setPrevious(answer.games.find(({ id }) => id !== game)?.id),
    );
  }, [game]);
  if (!previous) return null;
  return (
    <div class="answers">
      <button type="button" class="button" onClick={() => openWindow(reviewAddress(previous, null))}>
        <Icon name="review" />
        {t("review.previous")}
      </button>
      <RecordButton />
    </div>
  );
}
