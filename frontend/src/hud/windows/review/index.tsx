/** The ways into the review. The window itself is fetched when it is first opened. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../i18n";
import { Icon } from "../../controls/pictures/signs";
import { Window } from "../../controls/window";
import { useNavigation } from "../../navigation";
import { useTable } from "../../table-context";
import { reviewAddress } from "./address";

const code = signal<typeof import("./window") | "failed" | null>(null);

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

export function LazyReviewWindow({ game = "", hand }: { game?: string; hand?: string }): VNode {
  const { closeWindow } = useNavigation();
  useLayoutEffect(() => {
    const keep = (loaded: typeof code.value) => {
      code.value = loaded;
    };
    import("./window").then(keep, () => keep("failed"));
  }, []);

  if (code.value && code.value !== "failed") {
    const { ReviewWindow } = code.value;
    return (
      <ReviewWindow key={game} game={game} hand={/^[1-9]\d{0,3}$/.test(hand ?? "") ? Number(hand) : null} />
    );
  }
  return (
    <Window title={t("review.title")} onClose={closeWindow}>
      <p role="status">{t(code.value ? "review.notLoaded" : "review.loading")}</p>
    </Window>
  );
}
