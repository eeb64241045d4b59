/** The ways into the review. The window itself is fetched when it is first opened. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../../i18n";
import type { HandScore } from "../../../net/messages";
import type { Session } from "../../../table/model";
import { shown } from "../../../table/signals";
import { Icon } from "../../controls/pictures/signs";
import { Window } from "../../controls/window";
import { closePanel, panel } from "../../navigation";
import { previousGame } from "./previous-game";

/** It holds the game's lines itself, since friends may begin a rematch meanwhile. */
export interface Subject {
  readonly game: string;
  readonly sheet: readonly HandScore[];
  /** Counted from 1; null for the whole game. */
  readonly hand: number | null;
}

const subject = signal<Subject | null>(null);
const code = signal<typeof import("./window") | "failed" | null>(null);

function openReview(hand: number | null): void {
  const { game, view } = shown.value;
  if (game && view) open({ game, sheet: view.sheet, hand });
}

function open(wanted: Subject): void {
  subject.value = wanted;
  panel.value = "review";
  import("./window").then(
    (loaded) => {
      code.value = loaded;
    },
    () => {
      code.value = "failed";
    },
  );
}

export const ReviewButton = ({ hand = null }: { hand?: number | null }): VNode => (
  <button type="button" class="button" data-action="review" onClick={() => openReview(hand)}>
    <Icon name="review" />
    {t("review.title")}
  </button>
);

export function PreviousGameButton(): VNode | null {
  const previous = previousGame.value;
  if (!previous) return null;
  return (
    <div class="answers">
      <button type="button" class="button" onClick={() => open(previous)}>
        <Icon name="review" />
        {t("review.previous")}
      </button>
    </div>
  );
}

/** For a line of the score sheet. */
export const ReviewLink = ({ hand }: { hand: number }): VNode => (
  <button
    type="button"
    class="review-link"
    title={t("review.open", { number: hand })}
    aria-label={t("review.open", { number: hand })}
    onClick={() => openReview(hand)}
  >
    <Icon name="review" />
  </button>
);

export function ReviewPanel({ session }: { session: Session }): VNode | null {
  if (!subject.value) return null;
  if (code.value && code.value !== "failed") {
    const { ReviewWindow } = code.value;
    return <ReviewWindow subject={subject.value} session={session} />;
  }
  return (
    <Window title={t("review.title")} onClose={closePanel}>
      <p role="status">{t(code.value ? "review.notLoaded" : "review.loading")}</p>
    </Window>
  );
}
