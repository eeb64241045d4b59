/** Whose game the review is about. It may be another than the one on the table, with other people. */
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { fetchPastTable, type HandScore, type PastTable, type Trouble } from "../../../net/review";
import { VACANT } from "../../../pacing/shown";
import { TableModel } from "../../../table/model";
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
  const sheet = played === game ? view?.sheet : undefined;
  const [past, setPast] = useState<Subject | Trouble | null>(null);
  useEffect(() => {
    if (sheet) return;
    const leaving = new AbortController();
    void fetchPastTable(game, leaving.signal).then(
      (answer) => leaving.signal.aborted || setPast("trouble" in answer ? answer : subjectOf(answer)),
    );
    return () => leaving.abort();
  }, [game, Boolean(sheet), tries]);
  return sheet ? { table, sheet } : past;
}

function subjectOf({ kind, seat, cast, sheet }: PastTable): Subject {
  const table = new TableModel(kind);
  table.receive({ type: "scene", seat, shown: { ...VACANT, cast }, cut: true });
  return { table, sheet };
}
