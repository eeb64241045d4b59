import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusHolder, giveFocus } from "../../browser/double-press";
import { isUsingKeys } from "../../browser/keys";
import { preferences } from "../../browser/preferences";
import { t } from "../../i18n";
import { cardName } from "../../i18n/words";
import { useTable } from "../table-context";
import { usePin } from "./use-pin";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** A real button on each of the viewer's cards, for keyboards and screen readers. */
export function HandButtons(): VNode {
  const table = useTable();
  const group = useRef<HTMLDivElement>(null);
  const playable = table.legalMoves.value.flatMap((move) => (move.type === "play" ? [move.card] : []));
  const myTurn = playable.length > 0;

  useLayoutEffect(() => {
    if (myTurn && isUsingKeys() && !focusHolder())
      giveFocus(group.current?.querySelector<HTMLElement>('[data-legal="true"]'));
  }, [myTurn]);

  useLayoutEffect(() => {
    const moveFocus = (event: KeyboardEvent) => {
      const buttons = [...(group.current?.querySelectorAll("button") ?? [])];
      const holder = focusHolder();
      if (!ARROWS[event.key] || holder?.closest("[role=dialog], .menu")) return;
      const at = buttons.indexOf(holder as HTMLButtonElement);
      buttons.at(at < 0 ? 0 : (at + ARROWS[event.key]) % buttons.length)?.focus();
    };
    window.addEventListener("keydown", moveFocus);
    return () => window.removeEventListener("keydown", moveFocus);
  }, []);

  return (
    <div ref={group} role="toolbar" aria-label={t("bar.yourCards")} translate={false}>
      {table.shown.value.tableau.own.map((card) => (
        <CardButton key={card} card={card} legal={playable.includes(card)} />
      ))}
    </div>
  );
}

function CardButton({ card, legal }: { card: string; legal: boolean }): VNode {
  const table = useTable();
  const point = (at: string | null) => {
    table.pointedAt.value = at;
  };
  const isTrump = card[1] === table.shown.value.tableau.trump;
  const notes = [isTrump && t("bar.trump"), legal && t("bar.playable")].filter(Boolean);
  return (
    <button
      ref={usePin<HTMLButtonElement>({ card })}
      type="button"
      class="pinned card-button"
      data-card={card}
      data-legal={String(legal)}
      aria-pressed={table.nextCard.chosen.value === card || undefined}
      aria-label={[cardName(card), ...notes].join(", ")}
      // A click without a count comes from a key or a screen reader.
      onClick={(event) => (event.detail === 0 ? table.playCard(card) : table.tapCard(card))}
      onFocus={() => isUsingKeys() && point(card)}
      onBlur={() => isUsingKeys() && point(null)}
      onPointerEnter={(event) =>
        event.pointerType === "mouse" && preferences.value.tap === "play" && point(card)
      }
    />
  );
}
