/** Decides which card goes where when the tableau changes. The motion is the difference. */
import { CARDS_IN_DECK, planOf } from "../pacing/deal-plan";
import { NEAR, PLACES, type Place } from "../pacing/places";
import type { Tableau } from "../pacing/tableau";
import {
  COLLECT_SECONDS,
  FLIGHT_SECONDS,
  GATHER_SECONDS,
  PICK_UP_SECONDS,
  SWAP_SECONDS,
} from "../pacing/timing";

/** "talon" is Klaberjass's stock, and "turned" and "bottom" are its two shown cards. */
export type Zone = "stock" | "dealing" | "fan" | "laid" | "won" | "talon" | "turned" | "bottom";

/** A card of the room or of the flat table. */
export interface Arranged {
  face: string | null;
  readonly zone: Zone;
  readonly place: Place;
  index: number;
  slot: number;
  /** Higher lies on top. */
  readonly height: number;
  sendTo(zone: Zone, place: Place, seconds: number, beamer: Place | null, delay?: number): void;
}

const GATHER_STAGGER = 0.05;
/** The talon lets the turned card go ahead, and has passed before that card's rest rises. */
const TALON = { delay: 0.25, seconds: 0.6 };

export function arrange(bodies: readonly Arranged[], tableau: Tableau): void {
  if (tableau.dealer !== null) {
    collect(bodies, tableau.dealer);
    return;
  }
  swapSeven(bodies, tableau);
  const free = new Set(bodies);
  const wanted = wantedSpots(tableau);
  wanted.push(...talonSpots(tableau, bodies.length - wanted.length));
  // Cards that are already right stay put; only then are the gaps filled.
  const open = wanted.filter((spot) => !settle(spot, free, (body) => isAt(body, spot) && fits(body, spot)));
  for (const spot of open) {
    const known = (body: Arranged) => spot.face !== null && body.face === spot.face && body.zone === "fan";
    const sources = [known, ...likelySources(spot, tableau), () => true];
    sources.some((source) => settle(spot, free, source));
  }
  returnToStock(free);
}

interface Spot {
  zone: Zone;
  place: Place;
  index: number;
  face: string | null;
}

function wantedSpots({ own, open, held, laid, won }: Tableau): Spot[] {
  return PLACES.flatMap((place) => {
    const known = open?.[place] ?? (place === NEAR ? own : []);
    const spots = (zone: Zone, faces: readonly (string | null)[]) =>
      faces.map((face, index) => ({ zone, place, index, face }));
    return [
      ...spots("laid", laid[place] === null ? [] : [laid[place]]),
      ...spots("fan", known.length > 0 ? known : Array(held[place]).fill(null)),
      ...spots("won", Array(won[place]).fill(null)),
    ];
  });
}

function talonSpots({ stock }: Tableau, cards: number): Spot[] {
  if (!stock) return [];
  const shown = (["turned", "bottom"] as const)
    .filter((zone) => stock[zone] !== null)
    .map((zone) => ({ zone, place: NEAR as Place, index: 0, face: stock[zone] }));
  // The bottom card leaves its number unused, so that the cards above it stay put.
  const lowest = stock.bottom === null ? 0 : 1;
  const hidden = Array.from({ length: cards - shown.length }, (_, above): Spot => {
    return { zone: "talon", place: NEAR, index: lowest + above, face: null };
  });
  return [...shown, ...hidden];
}

/** Klaberjass: whoever is to move exchanges the seven of trumps for the turned card. */
function swapSeven(bodies: readonly Arranged[], { stock, toMove, held, own }: Tableau): void {
  const turned = bodies.find((body) => body.zone === "turned");
  if (!turned || !stock?.turned || turned.face === stock.turned || toMove === null) return;
  const isSeven = (body: Arranged) =>
    toMove === NEAR ? body.face === stock.turned : body.index === held[toMove] - 1;
  const seven = bodies.find((body) => body.zone === "fan" && body.place === toMove && isSeven(body));
  if (!seven) return;
  turned.slot = turned.index = toMove === NEAR ? own.indexOf(turned.face ?? "") : seven.index;
  turned.sendTo("fan", toMove, SWAP_SECONDS, toMove);
  seven.face = stock.turned;
  seven.sendTo("turned", NEAR, SWAP_SECONDS, toMove);
}

const isAt = (body: Arranged, spot: Spot) => body.zone === spot.zone && body.place === spot.place;

// Others always play from the right of their fan, so its place in the fan tells nothing about a card.
const fits = (body: Arranged, spot: Spot) =>
  spot.face ? body.face === spot.face : body.index === spot.index;

function likelySources({ zone, place, index }: Spot, tableau: Tableau): ((body: Arranged) => boolean)[] {
  const inStock = (body: Arranged) => body.zone === "stock";
  const dealtTo = (receiver: Place | null) => (body: Arranged) =>
    body.zone === "dealing" && planOf(tableau).receiverOf(body.place, body.index) === receiver;
  const undealt = dealtTo(null);
  switch (zone) {
    case "laid":
      return [
        (body) => body.zone === "fan" && body.place === place,
        (body) => inStock(body) && body.index % 8 === 2 * place + 1 && body.index > 7 * place,
        inStock,
      ];
    case "fan":
      return [dealtTo(place), (body) => body.zone === "talon" && body.index > 0, inStock];
    case "turned":
      return [(body) => undealt(body) && planOf(tableau).receiverOf(body.place, body.index - 1) !== null];
    case "bottom":
      return [(body) => body.zone === "talon" && body.index === 0];
    case "talon":
      return [(body) => undealt(body) && body.index === CARDS_IN_DECK - 1 - index];
    default:
      return [(body) => body.zone === "laid"];
  }
}

/** Gives the spot to the first free card that `suits`, and sends that card on its way. */
function settle(spot: Spot, free: Set<Arranged>, suits: (body: Arranged) => boolean): boolean {
  const body = [...free].find(suits);
  if (!body) return false;
  free.delete(body);
  if (!isAt(body, spot) || !fits(body, spot)) {
    body.face = spot.face ?? (spot.zone === "won" ? body.face : null);
    body.slot = spot.index;
    send(body, spot);
  }
  body.index = spot.index;
  return true;
}

function send(body: Arranged, { zone, place, index }: Spot): void {
  switch (zone) {
    case "laid":
      body.sendTo(zone, place, FLIGHT_SECONDS, place);
      break;
    case "fan":
      body.sendTo(zone, place, PICK_UP_SECONDS, place);
      break;
    case "won":
      body.sendTo(zone, place, GATHER_SECONDS - 3 * GATHER_STAGGER, place, (index % 4) * GATHER_STAGGER);
      break;
    case "talon":
      body.sendTo(zone, place, TALON.seconds, null, TALON.delay);
      break;
    case "turned":
    case "bottom":
      body.sendTo(zone, place, PICK_UP_SECONDS, null);
      break;
    default:
      body.sendTo(zone, place, FLIGHT_SECONDS, null);
  }
}

function returnToStock(free: ReadonlySet<Arranged>): void {
  const taken = new Set([...free].filter((body) => body.zone === "stock").map((body) => body.index));
  let index = 0;
  for (const body of free) {
    if (body.zone === "stock") continue;
    while (taken.has(index)) index++;
    body.index = index++;
    body.sendTo("stock", NEAR, FLIGHT_SECONDS, null);
  }
}

function collect(bodies: readonly Arranged[], dealer: Place): void {
  if (bodies.every((body) => body.zone === "dealing" && body.place === dealer)) return;
  const topFirst = bodies.toSorted((a, b) => b.height - a.height);
  topFirst.forEach((body, fromTop) => {
    body.index = fromTop;
    body.sendTo("dealing", dealer, COLLECT_SECONDS, dealer);
  });
}
