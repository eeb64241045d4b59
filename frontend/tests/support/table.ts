import { startLanguage } from "../../src/i18n";
import type { TableUpdate } from "../../src/net/game";
import type { ClientMessage } from "../../src/net/messages";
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

export const inEnglish = () => startLanguage("en");
