import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../../i18n";
import { verdictOf } from "../../../table/fair/check";
import { type Note, notes } from "../../../table/fair/notes";
import { shown, terms } from "../../../table/signals";
import { Icon } from "../../controls/pictures/signs";
import { panel } from "../../navigation";

/** The deal that the window is about. Undefined for one without a note. */
export const inspected = signal<Note | undefined>(undefined);

/** A practice table repeats a deal whose cards are known, so there is nothing to vouch for. */
const notesOnGame = computed(() =>
  terms.value.off_record ? [] : notes.value.filter((note) => note.game === shown.value.game),
);

export const noteOnLine = (line: number): Note | undefined =>
  notesOnGame.value.find((note) => note.outcome?.line === line);

/** For a hand that all have passed, which gets no line on the sheet. */
export const noteOnEndedHand = (): Note | undefined =>
  notesOnGame.value.find((note) => note.outcome?.seq === shown.value.seq);

export const nextCommitment = (): string | null =>
  notesOnGame.value.find((note) => note.seq === shown.value.seq)?.commitment ?? null;

export const failedNote = (): Note | undefined =>
  notesOnGame.value.findLast(
    ({ outcome }) => outcome && outcome.seq <= shown.value.seq && verdictOf(outcome.findings) === "failed",
  );

export function inspect(note: Note | undefined): void {
  inspected.value = note;
  panel.value = "fair-deal";
}

/** The verdict on a deal, and the way to its proof. `small` leaves only the sign. */
export function FairMark({ note, small }: { note: Note | undefined; small?: boolean }): VNode | null {
  if (terms.value.off_record) return null;
  const verdict = verdictOf(note?.outcome?.findings);
  const words = t(`fair.mark.${verdict}`);
  return (
    <button
      type="button"
      class={`fair-mark ${small ? "small" : ""}`}
      data-fair={verdict}
      title={small ? words : undefined}
      aria-label={words}
      onClick={() => inspect(note)}
    >
      <Icon name={verdict} />
      {!small && words}
    </button>
  );
}
