import type { VNode } from "preact";
import { cardName } from "../../i18n/words";
import type { Laid } from "../../net/messages";
import { Sentence } from "../controls/sentence";
import { useTable, useWords } from "../table-context";

/** What lies on the table, for a screen reader to go over at any time. It is silent: the message line speaks. */
export function TableInWords(): VNode | null {
  const table = useTable();
  const { t, say } = table.words;
  const { view, tableau } = table.shown.value;
  if (!view) return null;
  const laid = view.course?.trick ?? view.drawn?.rounds.flat() ?? [];
  const turned = tableau.stock?.turned;
  const last = view.course?.tricks.at(-1);
  return (
    <section class="for-screen-readers" aria-label={t("table.title")}>
      <h2>{t("table.title")}</h2>
      {laid.length > 0 ? <LaidCards cards={laid} winning={view.trick_winner} /> : <p>{t("table.empty")}</p>}
      {turned && (
        <p>
          <Sentence text={t("table.turned", { card: cardName(turned) })} />
        </p>
      )}
      {last && (
        <>
          <h2>{t("panel.last-trick")}</h2>
          <LaidCards cards={last.cards} />
          <p>
            <Sentence text={say({ key: "line.takes", seat: last.winner })} />
          </p>
        </>
      )}
    </section>
  );
}

/** In the order in which they were laid. */
export function LaidCards({ cards, winning }: { cards: readonly Laid[]; winning?: number | null }): VNode {
  const { t, seatName } = useWords();
  return (
    <ol translate={false}>
      {cards.map(({ seat, card }) => (
        <li key={card}>
          {`${seatName(seat)}: ${cardName(card)}${seat === winning ? `, ${t("table.winning")}` : ""}`}
        </li>
      ))}
    </ol>
  );
}
