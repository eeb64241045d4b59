import type { VNode } from "preact";
import type { TableView } from "../../../net/game";
import type { HandScore } from "../../../net/messages";
import { Ledger, Row } from "../../controls/ledger";
import { SuitChip } from "../../controls/pictures/signs";
import { Window } from "../../controls/window";
import { useNavigation } from "../../navigation";
import { useTable, useWords } from "../../table-context";
import { FairMark, noteOnLine } from "../fair/mark";
import { PreviousGameButton, ReviewLink } from "../review";

export function SheetWindow(): VNode {
  const { view } = useTable().shown.value;
  const { t } = useWords();
  const { closeWindow } = useNavigation();
  return (
    <Window title={t("panel.sheet")} onClose={closeWindow}>
      {view?.sheet.length ? <Sheet view={view} /> : <p>{t("sheet.empty")}</p>}
      <PreviousGameButton />
    </Window>
  );
}

/** Past its half, a boom goes on in a second column. */
export function Sheet({ view }: { view: TableView }): VNode {
  const { t } = useWords();
  const { sheet, totals, hands_in_game } = view;
  const half = (hands_in_game ?? Infinity) / 2;
  const rows = sheet.map((hand, index) => <HandRow key={index} hand={hand} number={index + 1} />);
  const total = (
    <Row kind="total" figures={totals}>
      {t("sheet.total")}
    </Row>
  );
  if (sheet.length <= half) {
    return (
      <Ledger>
        {rows}
        {total}
      </Ledger>
    );
  }
  const halfway = totals.map((_, team) =>
    sheet.slice(0, half).reduce((sum, hand) => sum + hand.score[team], 0),
  );
  return (
    <div class="sheet-halves">
      <Ledger>
        {rows.slice(0, half)}
        <Row kind="subtotal" figures={halfway}>
          {t("sum.together")}
        </Row>
      </Ledger>
      <Ledger>
        {rows.slice(half)}
        {total}
      </Ledger>
    </div>
  );
}

function HandRow({ hand, number }: { hand: HandScore; number: number }): VNode {
  const table = useTable();
  const { t } = table.words;
  return (
    <Row figures={hand.score}>
      <div class="sheet-line" translate={false}>
        <span class="ordinal">{number}</span>
        <SuitChip suit={hand.trump} />
        <span class="story">
          <span class="maker">{table.makerOf(number - 1, hand)}</span>
          <span class="tags">
            {hand.multiplier > 1 && <mark>×{hand.multiplier}</mark>}
            {hand.nat && <mark>{t("sheet.nat")}</mark>}
            {hand.pit !== null && <mark>{t("sheet.pit")}</mark>}
          </span>
        </span>
        <ReviewLink hand={number} />
        <FairMark note={noteOnLine(table, number - 1)} small />
      </div>
    </Row>
  );
}

export function FinalScore({ view }: { view: TableView }): VNode {
  const { teamName, teamsInOrder } = useWords();
  return (
    <dl class="final-score" translate={false}>
      {teamsInOrder().map((team) => (
        <div key={team}>
          <dt>{teamName(team)}</dt>
          <dd>{view.totals[team]}</dd>
        </div>
      ))}
    </dl>
  );
}
