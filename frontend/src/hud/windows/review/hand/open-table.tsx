import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { FlatTable } from "../../../../flat/table";
import { t } from "../../../../i18n";
import { cardName } from "../../../../i18n/words";
import type { HandRecord, Judgement, Step } from "../../../../net/review";
import { TableModel } from "../../../../table/model";
import { ReplaySource } from "../../../../table/sources/replay";
import { SuitChip } from "../../../controls/pictures/signs";
import { NamePlates } from "../../../on-table/name-plates";
import { SpareCard } from "../../../on-table/spare-card";
import { LaidCards } from "../../../on-table/table-in-words";
import { TableContext, useTable, useWords } from "../../../table-context";

interface Props {
  record: HandRecord;
  at: number;
  judgement?: Judgement;
}

/** A second table on the page: the flat one, with every hand face up. */
export function OpenTable({ record, at, judgement }: Props): VNode {
  const { shown } = useTable();
  const [{ table, replay }] = useState(() => {
    const replay = new ReplaySource(record, shown.peek().cast);
    const table = new TableModel(replay.game);
    replay.seek(at);
    table.follow(replay);
    return { table, replay };
  });
  const advised = judgement?.advice;
  useLayoutEffect(() => {
    replay.seek(at);
    table.pointedAt.value = advised?.type === "play" ? advised.card : null;
  }, [at, advised]);

  return (
    <TableContext.Provider value={table}>
      <div class="open-table flat" data-verdict={judgement?.verdict}>
        <FlatTable table={table} />
        <SpareCard />
        <NamePlates />
        <Facts step={record.steps[at]} />
        <CardsInWords step={record.steps[at]} />
      </div>
    </TableContext.Provider>
  );
}

function Facts({ step }: { step: Step }): VNode {
  const { seatName, teamName, teamsInOrder } = useWords();
  return (
    <>
      <dl class="facts gathered" translate={false}>
        {teamsInOrder().map((team) => (
          <div key={team}>
            <dt>{teamName(team)}</dt>
            <dd>
              {step.points[team]}
              {step.roem[team] > 0 && <small>+{step.roem[team]}</small>}
            </dd>
          </div>
        ))}
      </dl>
      {step.trump && step.maker !== null && (
        <dl class="facts stakes" translate={false}>
          <div>
            <dt>{t("bar.trump")}</dt>
            <dd>
              <SuitChip suit={step.trump} />
              {step.multiplier > 1 && `×${step.multiplier}`}
            </dd>
          </div>
          <div>
            <dt>{t("bar.plays")}</dt>
            <dd class="maker">{seatName(step.maker)}</dd>
          </div>
        </dl>
      )}
    </>
  );
}

/** The flat table is only a picture. */
function CardsInWords({ step: { held, trick, turned, bottom } }: { step: Step }): VNode {
  const { seatName } = useWords();
  const names = (cards: readonly string[]) => cards.map(cardName).join(", ");
  return (
    <ul class="for-screen-readers" translate={false}>
      {held.map((cards, seat) => (
        <li key={seat} data-holder={seat}>{`${seatName(seat)}: ${names(cards)}`}</li>
      ))}
      <li>
        {t("table.title")}
        <LaidCards cards={trick} />
      </li>
      {turned && <li>{t("table.turned", { card: cardName(turned) })}</li>}
      {bottom && <li>{`${t("bar.bottom")}: ${cardName(bottom)}`}</li>}
    </ul>
  );
}
