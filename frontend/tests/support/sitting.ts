import type { TableUpdate } from "../../src/net/game";
import type { ClientMessage } from "../../src/net/messages";
import { STEP } from "../../src/pacing/step";
import { UPDATES } from "./recorded-hand";
import { Puppet, snapshot, tableOf } from "./table";

/** A computer player's turn at the server, with its commit and the way to the browser. */
const BOT_SECONDS = 0.38;
const ANSWER_SECONDS = 0.03;

/** A table on a manual clock, whose server plays the recorded hand in its own time, whatever it is sent. */
export class Sitting {
  readonly source = new Puppet();
  readonly table;
  /** All that the server has heard, and when. */
  readonly heard: { seconds: number; request: ClientMessage }[] = [];
  seconds = 0;
  private told: number;
  private dueAt: number | null = null;

  /** It begins at the update with index `from`, as after a reload. */
  constructor(
    from = 0,
    pace = 1,
    private readonly updates: readonly TableUpdate[] = UPDATES,
  ) {
    this.table = tableOf(this.source, pace);
    this.told = from;
    this.tell(snapshot(updates[from]));
  }

  get shown() {
    return this.table.shown.value;
  }

  get played(): string[] {
    return this.heard.flatMap(({ request }) =>
      request.type === "move" && request.move.type === "play" ? [request.move.card] : [],
    );
  }

  step(): void {
    for (const request of this.source.sent.slice(this.heard.length)) {
      this.heard.push({ seconds: this.seconds, request });
      this.dueAt = this.seconds + ANSWER_SECONDS;
    }
    this.seconds += STEP;
    const next = this.updates[this.told + 1];
    if (next && this.dueAt !== null && this.seconds >= this.dueAt) {
      this.told++;
      this.tell(next);
    }
    this.table.pacer.step();
  }

  wait(seconds: number): void {
    for (let step = 0; step < seconds / STEP; step++) this.step();
  }

  until(reached: () => unknown, meanwhile = () => {}): void {
    const began = this.seconds;
    while (!reached()) {
      if (this.seconds > began + 120) throw new Error("The table stands still");
      meanwhile();
      this.step();
    }
  }

  /** Gives whatever answer is asked for, and says whether that took a click. */
  answer(): boolean {
    const [move] = this.table.legalMoves.value;
    if (move) this.table.move(move);
    else if (this.shown.window && !this.table.link.awaitingAnswer.value) this.table.proceed();
    else return false;
    return true;
  }

  private tell(update: TableUpdate): void {
    const { turn, seat } = update.view;
    this.dueAt = turn === null || turn === seat ? null : this.seconds + BOT_SECONDS;
    this.source.tell(update);
  }
}
