import { signal } from "@preact/signals";
import type { News } from "./sources/source";

/** Whether the viewer's last request reached the table. None is sent again: by then they may not mean it. */
export class Delivery {
  /** `unsure` if it went out, and the connection broke before anything came back. */
  readonly failure = signal<"unsent" | "unsure" | null>(null);
  private isUnanswered = false;
  private moment = "";

  /** `send` says whether the source took it, and the answer may come before it does. */
  attempt(send: () => boolean): boolean {
    this.isUnanswered = true;
    const isSent = send();
    this.isUnanswered &&= isSent;
    this.failure.value = isSent ? null : "unsent";
    return isSent;
  }

  /** What was asked of one table means nothing at the next. */
  forget(): void {
    this.isUnanswered = false;
    this.failure.value = null;
  }

  hear(news: News): void {
    if (news.type === "lost" && this.isUnanswered) this.failure.value = "unsure";
    this.isUnanswered = false;
    if (news.type !== "update") return;
    const moment = `${news.game} ${news.seq}`;
    if (this.failure.value === "unsure" && moment !== this.moment) this.failure.value = null;
    this.moment = moment;
  }
}
