/** The deal: packets are pushed off the deck and skim to each player in turn. */
import { MathUtils, Vector3 } from "three";
import {
  DEAL_STARTS,
  type DealPlan,
  FOUR_HANDED,
  SKIM_SECONDS,
  TRAIL_SECONDS,
  TWO_HANDED,
} from "../../pacing/deal-plan";
import { FAR, NEAR, PLACES, type Place } from "../../pacing/places";
import type { Tableau } from "../../pacing/tableau";
import { CARD, TABLE, yawFrom } from "../room/layout";
import { Pose, scatter, Y_AXIS } from "./pose";
import { DECK, shuffledPose } from "./shuffle";

const { clamp, smoothstep } = MathUtils;

const HEAP_FROM_CENTRE = TABLE.baizeRadius - 0.32;
const SKIM = { seconds: SKIM_SECONDS, height: 0.022, sinksFrom: 0.7 };
/** A packet rises only over this stretch from the deck, where it is out from under the dealer's fingers. */
const CLEAR_OF_HAND = [0.1, 0.2] as const;
/** How far the dealer's fingers go along with a packet, how high they come back, and their turn. */
const PUSH = { length: 0.016, height: 0.007, turn: 0.085 };

/** Laid out as if the dealer sat at the near place. */
interface Packet {
  size: number;
  receiver: Place;
  heap: Pose;
  heading: Vector3;
  dealtBefore: number;
}

const inDeck = new Pose();
const inHeap = new Pose();

export class Deal {
  /** When the dealer's hand has pushed off the last packet. */
  readonly ends: number;
  private readonly packets: Packet[];
  private readonly dealt: DealPlan["dealt"];
  private readonly beatSeconds: number;

  constructor(
    plan: DealPlan,
    private readonly dealer: Place,
  ) {
    this.packets = plan.packets.map((packet, number) => {
      const heap = heapOf(dealer, packet.receiver, number);
      const heading = new Vector3(heap.position.x, 0, heap.position.z - DECK.z).normalize();
      return { ...packet, heap, heading };
    });
    this.dealt = plan.dealt;
    this.beatSeconds = plan.beatSeconds;
    this.ends = DEAL_STARTS + (this.packets.length - 0.5) * this.beatSeconds;
  }

  /** Card number `fromTop`, `seconds` into the shuffle and deal. It ends face down before its receiver. */
  cardPose(fromTop: number, seconds: number, out: Pose): Pose {
    shuffledPose(DECK.cards - fromTop, seconds, inDeck);
    if (fromTop >= this.dealt.length) return out.copy(inDeck).turnTo(this.dealer);
    const { packet, inPacket, level } = this.dealt[fromTop];
    inHeap.copy(this.packets[packet].heap).position.y += level * CARD.thickness;
    inHeap.position.x += 0.005 * scatter(fromTop + 3);
    inHeap.position.z += 0.005 * scatter(fromTop + 60);
    const leaves = DEAL_STARTS + packet * this.beatSeconds + inPacket * TRAIL_SECONDS;
    const share = smoothstep(seconds, leaves, leaves + SKIM.seconds);
    out.between(inDeck, inHeap, share);
    const risen = smoothstep(out.position.distanceTo(inDeck.position), CLEAR_OF_HAND[0], CLEAR_OF_HAND[1]);
    const aloft = inDeck.position.y + SKIM.height * risen;
    out.position.y = MathUtils.lerp(aloft, inHeap.position.y, smoothstep(share, SKIM.sinksFrom, 1));
    return out.turnTo(this.dealer);
  }

  /** What the dealing hand's fingertips follow: the top of the deck, pushed towards each receiver in turn. */
  pushingFrame(seconds: number, out: Pose): Pose {
    const beats = clamp((seconds - DEAL_STARTS) / this.beatSeconds, 0, this.packets.length - 0.5);
    const { size, heading, dealtBefore } = this.packets[Math.floor(beats)];
    const beat = beats % 1;
    const pushed = Math.sin(Math.PI * beat) ** 2;
    const lifted = smoothstep(beat, 0.3, 0.65) - smoothstep(beat, 0.65, 1);
    const cardsUnder = DECK.cards + 0.5 - dealtBefore - size * smoothstep(beat, 0.7, 1);
    out.position
      .set(0, TABLE.top + cardsUnder * CARD.thickness + PUSH.height * lifted, DECK.z)
      .addScaledVector(heading, PUSH.length * pushed);
    out.quaternion.setFromAxisAngle(Y_AXIS, -PUSH.turn * heading.x * pushed);
    return out;
  }
}

function heapOf(dealer: Place, receiver: Place, packet: number): Pose {
  // A back looks the same after half a turn, so the packets that cross the table need not spin.
  const yaw = (receiver === FAR ? -1 : 1) * (Math.PI / 2) + 0.25 * scatter(packet + 40);
  return new Pose()
    .faceDown(0.012 * scatter(packet), TABLE.top, HEAP_FROM_CENTRE, yaw)
    .turnBy(yawFrom(dealer, receiver));
}

const FOR_FOUR = PLACES.map((dealer) => new Deal(FOUR_HANDED, dealer));
const FOR_TWO = PLACES.map((dealer) => new Deal(TWO_HANDED, dealer));

export const dealOf = ({ stock, dealer }: Tableau): Deal => (stock ? FOR_TWO : FOR_FOUR)[dealer ?? NEAR];
