import type { VNode } from "preact";
import { t } from "../../i18n";
import { cardName } from "../../i18n/words";
import { NEAR } from "../../pacing/places";
import { CardChip, Icon } from "../controls/pictures/signs";
import { useTable } from "../table-context";

/** Names the card that the viewer has chosen ahead, and the trick that it is for. */
export function TakeBack(): VNode | null {
  const table = useTable();
  const choice = table.nextCard.choice.value;
  if (!choice) return null;
  const isForNext = choice.forNextTrick && table.shown.value.tableau.laid[NEAR] !== null;
  return (
    <button
      type="button"
      class="button quiet"
      data-action="take-back"
      title={t("bar.takeBack", { card: cardName(choice.card) })}
      onClick={() => table.nextCard.takeBack()}
    >
      {t(isForNext ? "bar.chosenNext" : "bar.chosen")}
      <CardChip card={choice.card} />
      <Icon name="close" />
    </button>
  );
}
