/** The deal: packets of three, two and three are pushed off the deck and skim to each player in turn. */
import { MathUtils, Quaternion, Vector3 } from "three";
import { DEALING_SECONDS } from "../pacing/timing";
import { CARD, PLACES, type Place, TABLE } from "../room/layout";
import { Pose, scatter, Y_AXIS } from "./pose";
import { DECK, SHUFFLE_ENDS, shuffledPose } from "./shuffle";

const { clamp, smoothstep } = MathUtils;

const ROUNDS = [3, 2, 3];
const HEAP_FROM_CENTRE = 0.2;
const SKIM_SECONDS = 0.6;
const SKIM_HEIGHT = 0.022;
/** How far the dealer's fingers go along with a packet, how high they come back, and their turn. */
const PUSH = { length: 0.026, height: 0.01, turn: 0.14 };

/** Receivers are counted from the dealer, as if the dealer sat at the near place. */
const PACKETS = ROUNDS.flatMap((size, round) => {
  const alreadyHeld = ROUNDS.slice(0, round).reduce((sum, each) => sum + each, 0);
  return PLACES.map((turn) => {
    const receiver = ((turn + 1) % 4) as Place;
    const seed = round * 4 + turn;
    const yaw = Math.PI / 2 + 0.25 * scatter(seed + 40);
    const heap = new Pose()
      .faceDown(0.012 * scatter(seed), TABLE.top, HEAP_FROM_CENTRE, yaw)
      .turnTo(receiver);
    const heading = new Vector3(heap.position.x, 0, heap.position.z - DECK.z).normalize();
    // A card looks the same after half a turn, so none spins further than it must.
    if (turn === 1) heap.quaternion.premultiply(new Quaternion().setFromAxisAngle(Y_AXIS, Math.PI));
    return { size, receiver, alreadyHeld, heap, heading, dealtBefore: 4 * alreadyHeld + turn * size };
  });
});

/** For each card from the top of the deck: its packet, and its level in the receiver's heap. */
const DEALT = PACKETS.flatMap(({ size, alreadyHeld }, packet) =>
  Array.from({ length: size }, (_, inPacket) => ({ packet, level: alreadyHeld + size - inPacket })),
);

export const DEAL_STARTS = SHUFFLE_ENDS + 0.35;
const BEAT_SECONDS = (DEALING_SECONDS - DEAL_STARTS - SKIM_SECONDS) / (PACKETS.length - 1);
export const DEAL_ENDS = DEAL_STARTS + (PACKETS.length - 0.5) * BEAT_SECONDS;

export const receiverOf = (dealer: Place, fromTop: number): Place =>
  ((dealer + PACKETS[DEALT[fromTop].packet].receiver) % 4) as Place;

const inDeck = new Pose();
const inHeap = new Pose();

/** Card number `fromTop`, `seconds` into the shuffle and deal. It ends face down before its receiver. */
export function dealingPose(dealer: Place, fromTop: number, seconds: number, out: Pose): Pose {
  const { packet, level } = DEALT[fromTop];
  shuffledPose(DECK.cards - fromTop, seconds, inDeck);
  inHeap.copy(PACKETS[packet].heap).position.y += level * CARD.thickness;
  // The cards of a packet slide apart a little, so that they can be counted.
  inHeap.position.x += 0.005 * scatter(fromTop + 3);
  inHeap.position.z += 0.005 * scatter(fromTop + 60);
  const leaves = DEAL_STARTS + packet * BEAT_SECONDS;
  const share = smoothstep(seconds, leaves, leaves + SKIM_SECONDS);
  out.between(inDeck, inHeap, share);
  // It rises only once it is out from under the dealer's fingers, and is never lower than on the deck.
  const gone = out.position.distanceTo(inDeck.position);
  out.position.y += SKIM_HEIGHT * smoothstep(gone, 0.1, 0.2) * (1 - smoothstep(share, 0.7, 1));
  out.position.y += (inDeck.position.y - inHeap.position.y) * (share - smoothstep(share, 0.7, 1));
  return out.turnTo(dealer);
}

/** What the dealing hand's fingertips follow: the top of the deck, pushed towards each receiver in turn. */
export function pushingFrame(seconds: number, out: Pose): Pose {
  const beats = clamp((seconds - DEAL_STARTS) / BEAT_SECONDS, 0, PACKETS.length - 0.5);
  const { size, heading, dealtBefore } = PACKETS[Math.floor(beats)];
  const beat = beats % 1;
  const pushed = Math.sin(Math.PI * beat) ** 2;
  const lifted = smoothstep(beat, 0.3, 0.65) * (1 - smoothstep(beat, 0.65, 1));
  const cardsUnder = DECK.cards + 0.5 - dealtBefore - size * smoothstep(beat, 0.7, 1);
  out.position
    .set(0, TABLE.top + cardsUnder * CARD.thickness + PUSH.height * lifted, DECK.z)
    .addScaledVector(heading, PUSH.length * pushed);
  out.quaternion.setFromAxisAngle(Y_AXIS, -PUSH.turn * heading.x * pushed);
  return out;
}
