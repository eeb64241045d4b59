import { MathUtils } from "three";
import { DEALING_SECONDS } from "../pacing/timing";
import { CARD, PLACES, type Place, TABLE } from "../room/layout";
import { Pose, scatter } from "./pose";

const PACKETS = [3, 2, 3];
const SHUFFLE_SECONDS = 1.9;
const PACKET_SECONDS = 0.45;

/** For each card from the top of the deck: its packet, who gets it (counted from the dealer) and as which. */
const DEALT = PACKETS.flatMap((size, round) =>
  PLACES.flatMap((turn) =>
    Array.from({ length: size }, (_, inPacket) => ({
      packet: round * 4 + turn,
      receiver: turn + 1,
      height: PACKETS.slice(0, round).reduce((sum, each) => sum + each, size - 1 - inPacket),
    })),
  ),
);

export const receiverOf = (dealer: Place, fromTop: number): Place =>
  ((dealer + DEALT[fromTop].receiver) % 4) as Place;

const inDeck = new Pose();
const inHeap = new Pose();

/** Card number `fromTop`, `seconds` into the shuffle and deal. It ends face down before its receiver. */
export function dealingPose(dealer: Place, fromTop: number, seconds: number, out: Pose): Pose {
  const { packet, height } = DEALT[fromTop];
  const parted = Math.sin(Math.PI * Math.min(seconds / SHUFFLE_SECONDS, 1) * 2) ** 2;
  const side = fromTop % 2 ? 1 : -1;
  const level = TABLE.top + (32 - fromTop) * CARD.thickness;
  inDeck.faceDown(side * parted * 0.045, level, 0.38, side * parted * 0.2).turnTo(dealer);
  inHeap
    .faceDown(
      0.01 * scatter(packet),
      TABLE.top + (height + 1) * CARD.thickness,
      0.22,
      0.2 * scatter(packet + 40),
    )
    .turnTo(receiverOf(dealer, fromTop));

  const leaves = SHUFFLE_SECONDS + (packet * (DEALING_SECONDS - SHUFFLE_SECONDS - PACKET_SECONDS)) / 11;
  const share = MathUtils.smootherstep(seconds, leaves, leaves + PACKET_SECONDS);
  out.between(inDeck, inHeap, share).position.y += Math.sin(Math.PI * share) * 0.03;
  return out;
}
