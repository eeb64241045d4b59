import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusHolder, giveFocus } from "../../browser/double-press";
import { isUsingKeys } from "../../browser/keys";
import { t } from "../../i18n";
import { suitName } from "../../i18n/words";
import type { Move } from "../../net/game";
import { SuitChip } from "../controls/pictures/signs";
import { useTable } from "../table-context";

type Choice = Exclude<Move, { type: "play" }>;

/** A button for each thing that the viewer may say before the tricks. */
export function Choices({ moves }: { moves: Choice[] }): VNode {
  const table = useTable();
  const group = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    if (isUsingKeys() && !focusHolder()) giveFocus(group.current?.querySelector("button"));
  }, []);

  return (
    <fieldset ref={group} class="choices" aria-label={t("bar.yourChoice")}>
      {moves.map((move) => {
        const { answer, label } = faceOf(move, moves, table.shown.value.view?.kraak ?? 0);
        const advised = JSON.stringify(move) === JSON.stringify(table.tip.value?.move);
        const handle = { [`data-${move.type}`]: answer };
        return (
          <button
            key={answer}
            type="button"
            class={`button ${advised ? "advised" : ""}`}
            {...handle}
            onClick={() => table.move(move)}
          >
            {label}
          </button>
        );
      })}
    </fieldset>
  );
}

/** `answer` is the value of the button's public handle. */
function faceOf(move: Choice, moves: Choice[], raises: number): { answer: string; label: ComponentChildren } {
  switch (move.type) {
    case "kraak":
      if (!move.raises) return { answer: "no", label: t("call.pass") };
      return { answer: "yes", label: t(`call.raise${raises + 1}`) };
    case "swap":
      return move.swaps
        ? { answer: "yes", label: t("button.swap") }
        : { answer: "no", label: t(moves.length > 1 ? "button.keep" : "button.continue") };
    case "trump":
    case "bid":
      if (move.suit === null) return { answer: "pass", label: t("call.pass") };
      return { answer: move.suit, label: <SuitLabel move={move} suit={move.suit} /> };
  }
}

function SuitLabel({ move, suit }: { move: Choice; suit: string }): VNode {
  const table = useTable();
  const { view } = table.shown.value;
  const playsOnSpare = move.type === "bid" && view?.course?.spare;
  return (
    <>
      <span aria-hidden="true">
        <SuitChip suit={suit} />
      </span>
      {playsOnSpare ? t("house.play") : suitName(suit)}
      {view?.doubling_suits.some((each) => each === suit) && <small>×2</small>}
    </>
  );
}
