/** What is said at a table, for as long as this page is at it. */
import { signal } from "@preact/signals";
import type { ClientMessage, Said, Seating } from "../../net/messages";
import { isMuted, WATCHERS } from "./muting";

export type Phrase = NonNullable<Said["phrase"]>;

export const GREETINGS: readonly Phrase[] = ["hello", "good-luck", "one-moment", "cheers", "goodbye"];
export const ON_PLAY: readonly Phrase[] = [
  "well-played",
  "nice-roem",
  "close",
  "sorry",
  "pity",
  "hats-off",
  "thanks",
];
export const LONGEST_CHAT = 200;
const MOST_KEPT = 50;

export interface Remark extends Said {
  readonly id: number;
  /** The speaker's, at that moment. */
  readonly name: string;
}

export class Talk {
  readonly remarks = signal<readonly Remark[]>([]);
  readonly watchers = signal(0);
  /** The viewer's phrase, until the hand is over. */
  readonly waiting = signal<Phrase | null>(null);
  private count = 0;

  constructor(private readonly send: (message: ClientMessage) => boolean) {}

  hear(said: Said, seating: Seating | null): void {
    const name = said.seat === null ? WATCHERS : (seating?.chairs[said.seat].name ?? WATCHERS);
    const isOwn = said.seat !== null && said.seat === seating?.seat;
    if (isOwn || !isMuted(name))
      this.remarks.value = [...this.remarks.value, { ...said, id: this.count++, name }].slice(-MOST_KEPT);
  }

  say(phrase: Phrase, mustWait: boolean): void {
    this.waiting.value = mustWait ? phrase : null;
    if (!mustWait) this.send({ type: "say", phrase });
  }

  chat(text: string): boolean {
    return this.send({ type: "chat", text });
  }

  handIsOver(): void {
    const phrase = this.waiting.peek();
    if (phrase) this.say(phrase, false);
  }

  forget(): void {
    this.remarks.value = [];
    this.watchers.value = 0;
    this.waiting.value = null;
  }
}
