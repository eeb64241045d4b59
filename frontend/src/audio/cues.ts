/** Which sounds go with the cards' way from one tableau to the next, and when. */
import { planOf, RIFFLE, SHUFFLE_ENDS } from "../pacing/deal-plan";
import type { Moment, MomentKind } from "../pacing/moments/moment";
import { PLACES, type Place } from "../pacing/places";
import type { Tableau } from "../pacing/tableau";
import { COLLECT_SECONDS, FLIGHT_SECONDS, GATHER_SECONDS, SWAP_SECONDS } from "../pacing/timing";

export type SoundName = "shuffle" | "deal" | "card" | "beam" | MomentKind;

export interface Cue {
  readonly sound: SoundName;
  /** From now, at the normal tempo. */
  readonly seconds: number;
  readonly place: Place;
}

export function cuesOf(before: Tableau, after: Tableau): Cue[] {
  if (after.dealer !== null) return dealingCues(before, after, after.dealer);
  if (before.dealer !== null) return [{ sound: "deal", seconds: 0, place: before.dealer }];
  const [wasTurned, turned] = [before.stock?.turned, after.stock?.turned];
  if (wasTurned && turned && wasTurned !== turned && after.toMove !== null)
    return beamed(after.toMove, SWAP_SECONDS);

  const taker = PLACES.find((place) => after.won[place] > before.won[place]);
  if (taker !== undefined) return beamed(taker, GATHER_SECONDS);
  // The four cards of a draw fly together, and sound as one.
  const player = PLACES.find(
    (place) => after.laid[place] !== null && after.laid[place] !== before.laid[place],
  );
  return player === undefined ? [] : beamed(player, FLIGHT_SECONDS);
}

const KNOCKS_APART = 0.3;

/** A rekraak knocks twice, and a superkraak three times. */
export const cuesOfMoment = ({ kind, place, times }: Moment): Cue[] =>
  Array.from({ length: times }, (_, time) => ({ sound: kind, seconds: time * KNOCKS_APART, place }));

const beamed = (place: Place, seconds: number): Cue[] => [
  { sound: "beam", seconds: 0, place },
  { sound: "card", seconds, place },
];

function dealingCues(before: Tableau, after: Tableau, place: Place): Cue[] {
  const shuffles = after.dealer !== before.dealer;
  const deals = !after.holdsDeal && (shuffles || before.holdsDeal);
  const at = (sound: SoundName, seconds: number): Cue => ({
    sound,
    seconds: seconds + (shuffles ? COLLECT_SECONDS : -SHUFFLE_ENDS),
    place,
  });
  return [
    ...(shuffles ? [at("card", 0), at("shuffle", RIFFLE.falling), at("card", RIFFLE.squared)] : []),
    ...(deals ? planOf(after).departures.map((seconds) => at("deal", seconds)) : []),
  ];
}
