/** Decides which card goes where when the tableau changes. The motion is the difference. */
import { COLLECT_SECONDS, FLIGHT_SECONDS, GATHER_SECONDS, PICK_UP_SECONDS } from "../pacing/timing";
import { NEAR, PLACES, type Place } from "../room/layout";
import type { Tableau } from "../state/tableau";
import type { CardBody, Zone } from "./body";
import { receiverOf } from "./dealing";

const GATHER_STAGGER = 0.05;

export function arrange(bodies: readonly CardBody[], tableau: Tableau): void {
  if (tableau.dealer !== null) {
    collect(bodies, tableau.dealer);
    return;
  }
  const free = new Set(bodies);
  const wanted = wantedSpots(tableau);
  // Cards that are already right stay put; only then are the gaps filled.
  const open = wanted.filter((spot) => !settle(spot, free, (body) => isAt(body, spot) && fits(body, spot)));
  for (const spot of open) {
    const known = (body: CardBody) => spot.face !== null && body.face === spot.face && body.zone === "fan";
    const sources = [known, ...likelySources(spot), () => true];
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

function wantedSpots({ own, held, laid, won }: Tableau): Spot[] {
  return PLACES.flatMap((place) => {
    const spots = (zone: Zone, faces: readonly (string | null)[]) =>
      faces.map((face, index) => ({ zone, place, index, face }));
    return [
      ...spots("laid", laid[place] === null ? [] : [laid[place]]),
      ...spots("fan", place === NEAR ? own : Array(held[place]).fill(null)),
      ...spots("won", Array(won[place]).fill(null)),
    ];
  });
}

const isAt = (body: CardBody, spot: Spot) => body.zone === spot.zone && body.place === spot.place;

// Others always play from the right of their fan, so its place in the fan tells nothing about a card.
const fits = (body: CardBody, spot: Spot) =>
  spot.face ? body.face === spot.face : body.index === spot.index;

function likelySources({ zone, place }: Spot): ((body: CardBody) => boolean)[] {
  const inStock = (body: CardBody) => body.zone === "stock";
  switch (zone) {
    case "laid":
      return [
        (body) => body.zone === "fan" && body.place === place,
        (body) => inStock(body) && body.index % 8 === 2 * place + 1 && body.index > 7 * place,
        inStock,
      ];
    case "fan":
      return [(body) => body.zone === "dealing" && receiverOf(body.place, body.index) === place, inStock];
    default:
      return [(body) => body.zone === "laid"];
  }
}

/** Gives the spot to the first free card that `suits`, and sends that card on its way. */
function settle(spot: Spot, free: Set<CardBody>, suits: (body: CardBody) => boolean): boolean {
  const body = [...free].find(suits);
  if (!body) return false;
  free.delete(body);
  if (!isAt(body, spot) || !fits(body, spot)) {
    body.face = spot.face ?? (spot.zone === "won" ? body.face : null);
    body.slot = spot.index;
    if (spot.zone === "laid") body.sendTo("laid", spot.place, FLIGHT_SECONDS, spot.place);
    else if (spot.zone === "fan") body.sendTo("fan", spot.place, PICK_UP_SECONDS, null);
    else {
      const delay = (spot.index % 4) * GATHER_STAGGER;
      body.sendTo("won", spot.place, GATHER_SECONDS - 3 * GATHER_STAGGER, spot.place, delay);
    }
  }
  body.index = spot.index;
  return true;
}

function returnToStock(free: ReadonlySet<CardBody>): void {
  const taken = new Set([...free].filter((body) => body.zone === "stock").map((body) => body.index));
  let index = 0;
  for (const body of free) {
    if (body.zone === "stock") continue;
    while (taken.has(index)) index++;
    body.index = index++;
    body.sendTo("stock", NEAR, FLIGHT_SECONDS, null);
  }
}

function collect(bodies: readonly CardBody[], dealer: Place): void {
  if (bodies.every((body) => body.zone === "dealing" && body.place === dealer)) return;
  const topFirst = bodies.toSorted((a, b) => b.pose.position.y - a.pose.position.y);
  topFirst.forEach((body, fromTop) => {
    body.index = fromTop;
    body.sendTo("dealing", dealer, COLLECT_SECONDS, null);
  });
}
