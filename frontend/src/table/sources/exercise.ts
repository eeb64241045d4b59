import type { GameKind, Move, TableUpdate } from "../../net/game";
import type { ClientMessage } from "../../net/messages";
import type { News, TableSource } from "./source";

/** What follows a right move, "wrong" for another, or null if the teacher is out of reach. */
export type Judge = (move: Move) => Promise<readonly TableUpdate[] | "wrong" | null>;

/** One decision on laid-out cards, as in a lesson or a puzzle. A wrong move leaves the table as it is. */
export class ExerciseSource implements TableSource {
  readonly waitsForEveryCard = true;
  readonly game: GameKind;
  private tell: ((news: News) => void) | null = null;
  private readonly told: TableUpdate[];

  /** `opening` leads up to the pupil's turn. */
  constructor(
    opening: readonly TableUpdate[],
    private readonly judge: Judge,
  ) {
    this.game = opening[0].view.game;
    this.told = [...opening];
  }

  open(tell: (news: News) => void): void {
    this.tell = tell;
    for (const update of this.told) tell(update);
  }

  send(request: ClientMessage): boolean {
    if (request.type !== "move" || !this.tell) return false;
    void this.judge(request.move).then((answer) => {
      if (answer === null) return this.tell?.({ type: "remark", line: { key: "account.unreachable" } });
      if (answer === "wrong") return this.tell?.({ type: "rebuke", move: request.move });
      this.told.push(...answer);
      for (const update of answer) this.tell?.(update);
    });
    return true;
  }

  close(): void {
    this.tell = null;
  }
}
