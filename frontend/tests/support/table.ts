import { startLanguage } from "../../src/i18n";
import type { TableUpdate } from "../../src/net/game";
import type { ClientMessage, Seating } from "../../src/net/messages";
import { TableModel } from "../../src/table/model";
import type { News, TableSource } from "../../src/table/sources/source";

/** Stands where the server would: it notes what it is sent, and says what the test tells it to. */
export class Puppet implements TableSource {
  readonly game = "klaverjassen";
  readonly sent: ClientMessage[] = [];
  opened = 0;
  reachable = true;
  tell: (news: News) => void = () => {};

  open(tell: (news: News) => void): void {
    this.opened++;
    this.tell = tell;
  }

  send(request: ClientMessage): boolean {
    if (this.reachable) this.sent.push(request);
    return this.reachable;
  }

  close(): void {
    this.tell = () => {};
  }
}

export function tableOf(source: TableSource, pace = Infinity): TableModel {
  const table = new TableModel(source.game);
  table.pacer.pace = pace;
  table.follow(source);
  return table;
}

/** As it is sent to someone who has just connected. */
export const snapshot = (update: TableUpdate): TableUpdate => ({ ...update, events: [] });

type Presence = Seating["chairs"][number]["presence"];

/** Friends in every chair of the update's table. */
export const seatingOf = (
  update: TableUpdate,
  seat: number | null,
  presence: Presence = "here",
): Seating => ({
  type: "seating",
  game: update.game,
  kind: "klaverjassen",
  started: true,
  seat,
  host: 0,
  leads: false,
  closed: false,
  draw_commitment: null,
  awaits_cut: false,
  final_totals: null,
  last_finished: null,
  next: { level: "master", rules: update.view.rules },
  target: 1500,
  level: "master",
  rules: update.view.rules,
  terms: { ...update.terms, shared: true },
  cast: update.cast.map((character, at) => ({ ...character, name: `Friend ${at}` })),
  chairs: update.cast.map(() => ({
    presence,
    name: "Friend",
    connected: true,
    ready: false,
    seconds_left: null,
  })),
});

export const inEnglish = () => startLanguage("en");
