import type { ComponentChildren, VNode } from "preact";
import { t } from "../../i18n";
import { cardName, suitName } from "../../i18n/words";
import type { Move } from "../../net/game";
import type { Explanation } from "../../net/messages";

/** The numbers behind a reason, folded away. */
export function Figures({ why, children }: { why: Explanation; children?: ComponentChildren }): VNode | null {
  if (!why.figures) return null;
  const { move, instead, gain, deals, chance, other_chance: otherChance } = why.figures;
  const [better, worse] = gain < 0 ? [instead, move] : [move, instead];
  const values = {
    move: nameOf(better),
    instead: nameOf(worse),
    gain: Math.abs(gain),
    deals,
    chance: gain < 0 ? otherChance : chance,
    otherChance: gain < 0 ? chance : otherChance,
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
  if (move.type === "swap") return t(move.swaps ? "figures.swap" : "figures.keep");
  if (move.type === "kraak") return t(move.raises ? "figures.raise" : "figures.pass");
  return move.suit ? suitName(move.suit) : t("figures.pass");
}
