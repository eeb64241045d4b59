import type { VNode } from "preact";
import { t } from "../../i18n";
import { seatName } from "../../i18n/words";
import type { SeatView } from "../../net/messages";
import { closePanel } from "../panel";
import { SuitChip } from "../signs";
import { Window } from "../window";
import { Ledger, Row } from "./ledger";

export const SheetWindow = ({ view }: { view: SeatView | null }): VNode => (
  <Window title={t("panel.sheet")} onClose={closePanel}>
    {view?.sheet.length ? <Sheet view={view} /> : <p>{t("sheet.empty")}</p>}
  </Window>
);

export const Sheet = ({ view }: { view: SeatView }): VNode => (
  <Ledger>
    {view.sheet.map((hand, index) => (
      <Row key={index} figures={hand.score}>
        <span class="ordinal">{index + 1}</span>
        <SuitChip suit={hand.trump} /> {seatName(hand.maker)}
        {hand.multiplier > 1 && <mark>×{hand.multiplier}</mark>}
        {hand.nat && <mark>{t("sheet.nat")}</mark>}
        {hand.pit !== null && <mark>{t("sheet.pit")}</mark>}
      </Row>
    ))}
    <Row kind="total" figures={view.totals}>
      {t("sheet.total")}
    </Row>
  </Ledger>
);
