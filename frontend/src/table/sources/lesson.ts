import type { GameKind, Move, TableUpdate } from "../../net/game";
import type { ClientMessage, Tip } from "../../net/messages";
import type { News, TableSource } from "./source";

export interface LessonScript {
  /** As the server would send them to the pupil's seat, one for each action. */
  readonly updates: readonly TableUpdate[];
  /** Why the pupil's move is the right one, by the `seq` of the update that asks for it. */
  readonly reasons?: Readonly<Record<number, Pick<Tip, "reason" | "params">>>;
}

/** Plays a script. At each of the pupil's turns it waits for the script's own move. */
export class LessonSource implements TableSource {
  readonly game: GameKind;
  private tell: ((news: News) => void) | null = null;
  private told = 0;

  constructor(private readonly script: LessonScript) {
    this.game = script.updates[0].view.game;
  }

  open(tell: (news: News) => void): void {
    this.tell = tell;
    this.told = 0;
    this.goOn();
  }

  send(request: ClientMessage): boolean {
    const { updates, reasons } = this.script;
    const next = updates.at(this.told);
    if (!this.tell || !next || !("seq" in request)) return false;
    const wanted = next.events.find((event): event is Move =>
      isAmong(event, updates[this.told - 1].view.legal),
    );
    if (request.type === "tip") {
      const reason = reasons?.[request.seq];
      if (!wanted || !reason) return false;
      this.tell({ type: "tip", seq: request.seq, move: wanted, ...reason });
    } else if (request.type === "move" ? isAmong(wanted, [request.move]) : !wanted) this.goOn();
    else this.tell({ type: "remark", line: { key: "lesson.otherMove" } });
    return true;
  }

  close(): void {
    this.tell = null;
  }

  private goOn(): void {
    for (const update of this.script.updates.slice(this.told)) {
      this.told++;
      this.tell?.(update);
      const { legal, turn } = update.view;
      // With nobody to move, the table waits for the next deal to be asked for.
      if (legal?.length || turn === null) return;
    }
  }
}

const isAmong = (event: object | undefined, moves: readonly Move[] = []): boolean =>
  moves.some((move) =>
    Object.entries(move).every(([key, value]) => event && Reflect.get(event, key) === value),
  );
