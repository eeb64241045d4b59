import type { VNode } from "preact";
import { t } from "../../../i18n";
import { verdictOf } from "../../../table/fair/check";
import { DRAW, type Note, notes } from "../../../table/fair/notes";
import type { TableModel } from "../../../table/model";
import { Icon } from "../../controls/pictures/signs";
import type { WindowAddress } from "../../navigation";
import { useNavigation } from "../../navigation";
import { useTable } from "../../table-context";

/** A practice table repeats a deal whose cards are known, so there is nothing to vouch for. */
const notesAt = ({ terms, shown }: TableModel): Note[] =>
  terms.value.off_record ? [] : notes.value.filter((note) => note.game === shown.value.game);

export const noteOnDeal = (table: TableModel, seq: number): Note | undefined =>
  notesAt(table).find((note) => note.seq === seq);

export const noteOnLine = (table: TableModel, line: number): Note | undefined =>
  notesAt(table).find((note) => note.outcome?.line === line);

/** For a hand that all have passed, which gets no line on the sheet. */
export const noteOnEndedHand = (table: TableModel): Note | undefined =>
  notesAt(table).find((note) => note.outcome?.seq === table.shown.value.seq);

export const failedNote = (table: TableModel): Note | undefined =>
  notesAt(table).findLast(
    ({ outcome }) =>
      outcome && outcome.seq <= table.shown.value.seq && verdictOf(outcome.findings) === "failed",
  );

export const addressOfDeal = (note: Note | undefined): WindowAddress =>
  note ? `fair-deal/${note.seq}` : "fair-deal";

export const markOf = (note: Note | undefined): string =>
  t(`fair.${note?.seq === DRAW ? "drawMark" : "mark"}.${verdictOf(note?.outcome?.findings)}`);

/** Nothing for a draw that this browser was not shown. */
export function DrawMark({ small }: { small?: boolean }): VNode | null {
  const note = noteOnDeal(useTable(), DRAW);
  return note ? <FairMark note={note} small={small} /> : null;
}

/** The verdict on a deal, and the way to its proof. `small` leaves only the sign. */
export function FairMark({ note, small }: { note: Note | undefined; small?: boolean }): VNode | null {
  const table = useTable();
  const { openWindow } = useNavigation();
  if (table.terms.value.off_record || table.terms.value.sealed || table.chairs.isWatching.value) return null;
  const verdict = verdictOf(note?.outcome?.findings);
  const words = markOf(note);
  return (
    <button
      type="button"
      class={`fair-mark ${small ? "small" : ""}`}
      data-fair={verdict}
      title={small ? words : undefined}
      aria-label={words}
      onClick={() => openWindow(addressOfDeal(note))}
    >
      <Icon name={verdict} />
      {!small && words}
    </button>
  );
}
