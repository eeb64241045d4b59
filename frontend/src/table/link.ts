import { batch, computed, signal } from "@preact/signals";
import type { ClientMessage, Dismissed } from "../net/messages";
import { Delivery } from "./delivery";

/** Whether a table can be reached, and the requests that go to it. */
export class Link {
  readonly state = signal<"connecting" | "open" | "lost" | Dismissed["reason"]>("connecting");
  /** Whether the server's database is away, so that nothing can be played. */
  readonly paused = signal(false);
  /** A request is on its way, so a second click must do nothing. */
  readonly awaitingAnswer = signal(false);
  readonly delivery = new Delivery();
  readonly mayRequest = computed(
    () => this.state.value === "open" && !this.paused.value && !this.awaitingAnswer.value,
  );

  constructor(private readonly send: (message: ClientMessage) => boolean) {}

  /** The server has let us in. If its database is away it says so next. */
  admitted(): void {
    if (this.state.value !== "open") this.paused.value = false;
    this.state.value = "open";
  }

  /** For what is no move in the game. It holds up no click that follows. */
  tell(message: ClientMessage): boolean {
    return this.delivery.attempt(() => this.send(message));
  }

  /** Whether it went out. */
  request(message: ClientMessage): boolean {
    if (this.awaitingAnswer.value) return false;
    return batch(() => {
      this.awaitingAnswer.value = true;
      const isSent = this.tell(message);
      if (!isSent) this.awaitingAnswer.value = false;
      return isSent;
    });
  }

  reportIfLost(): void {
    if (this.state.value === "lost") this.delivery.failure.value = "unsent";
  }
}
