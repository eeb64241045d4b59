import type { ComponentChildren, VNode } from "preact";
import { t } from "../../i18n";
import { cardName, suitName } from "../../i18n/words";
import type { Move } from "../../net/game";
import type { Explanation } from "../../net/messages";

/** The numbers behind a reason, folded away. */
export function Figures({ why, children }: { why: Explanation; children?: ComponentChildren }): VNode | null {
  if (!why.figures) return null;
  const { instead, gain, deals, chance, other_chance: otherChance } = why.figures;
  const values = {
    instead: nameOf(instead),
    gain: (gain < 0 ? "−" : "+") + Math.abs(gain),
    deals,
    chance,
    otherChance,
  };
  return (
    <details class="folded">
      <summary>{t("figures.title")}</summary>
      {children || <p>{t("figures.text", values)}</p>}
    </details>
  );
}

function nameOf(move: Move): string {
  if (move.type === "play") return cardName(move.card);
  return "suit" in move && move.suit ? suitName(move.suit) : t("figures.otherChoice");
}
