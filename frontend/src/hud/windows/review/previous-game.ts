/** The game before this one at the same table, so that "play again" does not take its review away. */
import { effect, signal } from "@preact/signals";
import { tableToken } from "../../../browser/address";
import { shown } from "../../../table/signals";
import type { Subject } from ".";

export const previousGame = signal<Subject | null>(null);

let latest: { table: string; subject: Subject } | null = null;

effect(() => {
  const { game, view } = shown.value;
  if (!game || !view) {
    latest = previousGame.value = null;
    return;
  }
  const subject = { game, sheet: view.sheet, hand: null };
  if (game === latest?.subject.game) {
    latest.subject = subject;
    return;
  }
  // The window names seats and teams as the table on show does.
  const table = `${tableToken.peek()} ${view.game} ${view.seat}`;
  if (table !== latest?.table) previousGame.value = null;
  else if (latest.subject.sheet.length) previousGame.value = latest.subject;
  latest = { table, subject };
});
