/** Whose game the review is about. It may be another than the one on the table, with other people. */
import { createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { language, t } from "../../../i18n";
import type { GameKind } from "../../../net/game";
import type { Character } from "../../../net/messages";
import {
  fetchPastTable,
  type HandRecord,
  type HandScore,
  type PastTable,
  type Trouble,
} from "../../../net/review";
import { VACANT } from "../../../pacing/shown";
import { TableModel } from "../../../table/model";
import { shownName } from "../../../table/people/muting";
import { useTable } from "../../table-context";

/** The page's own table, for what in a review is about that one. */
export const LiveTableContext = createContext<TableModel | null>(null);
export const useLiveTable = (): TableModel => useContext(LiveTableContext) as TableModel;

interface Subject {
  /** It has that game's names and words. */
  readonly table: TableModel;
  readonly sheet: readonly HandScore[];
}

export function useSubject(game: string, tries: number): Subject | Trouble | null {
  const table = useTable();
  const { game: played, view } = table.shown.value;
  // After a game people come and go, and the club knows who played it.
  const mayHaveGone = table.terms.value.shared && view?.phase === "game-over";
  const sheet = played === game && !mayHaveGone ? view?.sheet : undefined;
  const [past, setPast] = useState<Subject | Trouble | null>(null);
  useEffect(() => {
    if (sheet) return;
    const seating = played === game ? table.chairs.seating.peek() : null;
    const computers = seating?.cast.map((each, at) => (seating.chairs[at].name === null ? each : null)) ?? [];
    const leaving = new AbortController();
    void fetchPastTable(game, leaving.signal).then(
      (answer) =>
        leaving.signal.aborted || setPast("trouble" in answer ? answer : subjectOf(answer, computers)),
    );
    return () => leaving.abort();
  }, [game, Boolean(sheet), tries]);
  return sheet ? { table, sheet } : past;
}

/** `computers` are those who still sit at that game's table, by seat. */
function subjectOf(
  { kind, seat, cast, sheet }: PastTable,
  computers: readonly (Character | null)[],
): Subject {
  const named = cast.map((each, at) =>
    each.figure === "guest" ? { ...each, name: shownName(each.name, at) } : (computers[at] ?? each),
  );
  return { table: tableWith(named, kind, seat), sheet };
}

function tableWith(cast: readonly Character[], kind: GameKind, seat: number, looksOn = false): TableModel {
  const table = new TableModel(kind);
  table.receive({ type: "scene", seat, looksOn, shown: { ...VACANT, cast }, cut: true });
  return table;
}

/** The game's table, without anyone's name on what was played in their chair before they came. */
export function useTableOf(record: HandRecord): TableModel {
  const table = useTable();
  const { seat, held_by_others: others } = record;
  return useMemo(() => {
    if (others.length === 0) return table;
    const cast = table.shown
      .peek()
      .cast.map((each, at) =>
        others.includes(at)
          ? ({ figure: "guest", name: t("review.formerPlayer", { number: at + 1 }) } as const)
          : each,
      );
    return tableWith(cast, table.game.peek(), seat, others.includes(seat));
  }, [table, record, language.value]);
}
