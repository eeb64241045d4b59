import { computed, signal } from "@preact/signals";
import type { Seating } from "../../net/messages";
import type { Link } from "../link";
import type { News } from "../sources/source";
import { withoutMutedNames } from "./muting";
import { firstFreeSeat, type Guest } from "./seating";

/** The chairs of a shared table, and the viewer's own among them. None of it is paced. */
export class Chairs {
  /** Its waits count down from `heardAt`, by `performance.now`. */
  readonly heard = signal<(Seating & { readonly heardAt: number }) | null>(null);
  /** As it is shown. */
  readonly seating = computed(() => this.heard.value && withoutMutedNames(this.heard.value));
  readonly own = computed(() => {
    const seating = this.seating.value;
    return seating && seating.seat !== null ? seating.chairs[seating.seat] : null;
  });
  /** The viewer had a chair here, and did not give it up themself. */
  readonly hasLostOwn = signal(false);
  /** Where the viewer sits, or would, while there is no view to say so. None if every chair is another's. */
  readonly seatWithoutView = signal<number | undefined>(0);

  private readonly cameToWatch = signal(false);
  readonly isWatching = computed(() => this.cameToWatch.value && this.seating.value?.seat === null);
  /** Whether the viewer has no game to play yet: it has not begun, or they have no chair. */
  readonly inLobby = computed(() => {
    const seating = this.seating.value;
    return seating !== null && (!seating.started || (seating.seat === null && !this.cameToWatch.value));
  });

  private onStoodUp: (() => void) | null = null;

  constructor(private readonly link: Link) {}

  /** At another table. */
  forget(cameToWatch: boolean): void {
    this.onStoodUp = null;
    this.heard.value = null;
    this.cameToWatch.value = cameToWatch;
    this.seatWithoutView.value = 0;
    this.hasLostOwn.value = false;
  }

  hear(news: News): void {
    this.seeIfStoodUp(news);
    if (news.type !== "seating") return;
    if (news.seat !== null || this.own.value) this.hasLostOwn.value = news.seat === null;
    this.heard.value = { ...news, heardAt: performance.now() };
    // Someone who has yet to choose a chair looks on from a free one.
    this.seatWithoutView.value = news.seat ?? firstFreeSeat(news) ?? undefined;
  }

  /** Takes a free chair, or changes the name or figure on one's own. */
  sit(seat: number, name: string, figure: Guest | null = null): void {
    this.link.tell({ type: "sit", seat, name, figure });
  }

  /** Gives the chair up. `then` waits for the table's word: on a silent line the chair would stay taken. */
  standUp(then: () => void): void {
    if (!this.own.value) then();
    else if (this.link.tell({ type: "stand" })) this.onStoodUp = then;
  }

  /** Keeps the chair, and tells the friends that they need not wait. */
  stepAway(): void {
    if (this.own.value) this.link.tell({ type: "away" });
  }

  private seeIfStoodUp(news: News): void {
    const isGone = news.type === "seating" && news.seat === null;
    if (isGone) this.onStoodUp?.();
    // After a cut, the first word on the chairs says whether it got through.
    if (isGone || news.type === "refused" || (news.type === "seating" && this.link.state.value !== "open"))
      this.onStoodUp = null;
  }
}
