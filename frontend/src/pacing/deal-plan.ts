/** When the deck is riffled, and who gets which card when. Both tables and the sounds keep to it. */
import { FAR, LEFT, NEAR, type Place, RIGHT } from "./places";
import type { Tableau } from "./tableau";
import { DEALING_SECONDS, TWO_HANDED_DEALING_SECONDS } from "./timing";

export const CARDS_IN_DECK = 32;

/** The dealer's hands are still on their way before this. */
export const SHUFFLE_STARTS = 0.35;
export const RIFFLE_SECONDS = 1.2;
export const SHUFFLE_ENDS = SHUFFLE_STARTS + RIFFLE_SECONDS;
/** Two phases of the riffle, from and to, as shares of it. */
export const FALLING = [0.4, 0.72] as const;
export const SQUARING = [0.78, 0.98] as const;

/** When the halves' cards begin to fall, and when they lie squared. */
export const RIFFLE = {
  falling: SHUFFLE_STARTS + FALLING[0] * RIFFLE_SECONDS,
  squared: SHUFFLE_STARTS + SQUARING[1] * RIFFLE_SECONDS,
};

/** How far the dealer has come by `seconds` after the cards have reached them. */
export const dealingBy = (seconds: number, { holdsDeal }: Tableau): number =>
  holdsDeal ? Math.min(seconds, SHUFFLE_ENDS) : seconds;

export const DEAL_STARTS = SHUFFLE_ENDS + 0.35;
/** The cards of a packet leave a moment apart, so that they can be counted. */
export const TRAIL_SECONDS = 0.025;
export const SKIM_SECONDS = 0.5;

export class DealPlan {
  /** Receivers are named as if the dealer sat at the near place. */
  readonly packets: { size: number; receiver: Place; dealtBefore: number }[] = [];
  /** For each dealt card from the top of the deck: its packet, and its level in the receiver's heap. */
  readonly dealt: { packet: number; inPacket: number; level: number }[] = [];
  readonly beatSeconds: number;
  /** When each packet leaves the deck. */
  readonly departures: number[];

  constructor(
    rounds: readonly number[],
    receivers: readonly Place[],
    readonly seconds: number,
  ) {
    let held = 0;
    for (const size of rounds) {
      held += size;
      for (const receiver of receivers) {
        const packet = this.packets.length;
        this.packets.push({ size, receiver, dealtBefore: this.dealt.length });
        for (let card = 0; card < size; card++)
          this.dealt.push({ packet, inPacket: card, level: held - card });
      }
    }
    this.beatSeconds = (seconds - DEAL_STARTS - SKIM_SECONDS - 2 * TRAIL_SECONDS) / (this.packets.length - 1);
    this.departures = this.packets.map((_, packet) => DEAL_STARTS + packet * this.beatSeconds);
  }

  /** Null for a card that stays in the deck. */
  receiverOf(dealer: Place, fromTop: number): Place | null {
    if (fromTop >= this.dealt.length) return null;
    return ((dealer + this.packets[this.dealt[fromTop].packet].receiver) % 4) as Place;
  }
}

export const FOUR_HANDED = new DealPlan([3, 2, 3], [LEFT, FAR, RIGHT, NEAR], DEALING_SECONDS);
export const TWO_HANDED = new DealPlan([3, 3], [FAR, NEAR], TWO_HANDED_DEALING_SECONDS);

export const planOf = (tableau: Tableau): DealPlan => (tableau.stock ? TWO_HANDED : FOUR_HANDED);
