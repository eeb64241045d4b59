import type { HandScore } from "../../net/messages";

const MUCH_ROEM = 70;
const A_WHISKER = 6;

interface Aside {
  readonly key: string;
  readonly points?: number;
}

/** What was remarkable about the sheet's last hand, as someone of this team saw it. Never two hands running. */
export function asideOn(sheet: readonly HandScore[], team: number): Aside | null {
  return sheet.reduce<Aside | null>((before, hand) => (before ? null : remarkable(hand, team)), null);
}

function remarkable({ pit, kraak, nat, maker, tally, score }: HandScore, team: number): Aside | null {
  const whose = (side: number) => (side === team ? "ours" : "theirs");
  const winner = Number(score[1] > score[0]);
  const [first, second] = tally.points.map((points, side) => points + tally.roem[side]);
  const margin = Math.abs(first - second);
  const richer = Number(tally.roem[1] > tally.roem[0]);
  if (pit !== null) return { key: `pit.${whose(pit)}` };
  if (margin > 0 && margin <= A_WHISKER)
    return { key: `${nat ? "justNat" : "justMade"}.${whose(maker % 2)}`, points: margin };
  if (kraak > 0) return { key: `kraak.${whose(winner)}` };
  // The roem of a side that went nat is not theirs to boast of.
  if (tally.roem[richer] >= MUCH_ROEM && score[richer] > 0)
    return { key: `roem.${whose(richer)}`, points: tally.roem[richer] };
  return null;
}
