import { Vector3 } from "three";
import type { Place } from "../../../pacing/places";
import { STEP } from "../../../pacing/step";
import { EMPTY_TABLEAU } from "../../../pacing/tableau";
import type { Choreography } from "../../cards/choreography";
import { type Deal, dealOf } from "../../cards/dealing";
import { Y_AXIS } from "../../cards/pose";
import { yawOf } from "../../room/layout";
import { goodCardBy, type InTheOpen } from "./good-card";

/** A leaving card is out from between the fingers after this share of its flight. */
const OUT_OF_HAND = 0.45;
/** An arriving card is far enough in to be gripped after this share. */
const INTO_HAND = 0.93;
const LONG_ENOUGH_FOR_ANYTHING = 1000;

/**
 * All that a figure knows of the game, in its own seat space. Nothing here depends on a card in anyone's
 * hand, so neither face, gaze nor timing can betray one.
 */
export class Cues {
  /** The cards jumped, so everything else does too. */
  snap = true;
  /** Seconds of choreography in this step. */
  seconds = STEP;
  holdsCards = false;
  /** A card is sliding into or out of the fan. */
  passing = false;
  pickingUp = false;
  /** Its beam is lit; and its hand is raised for that, unless it is about to shuffle. */
  glowing = false;
  beaming = false;
  dealing = false;
  someoneDeals = false;
  /** The last packet has left the deck. */
  allDealt = false;
  /** This figure's latest deal, and how far it got. */
  deal: Deal = dealOf(EMPTY_TABLEAU);
  dealingSeconds = 0;
  ownTurn = false;
  /** Who deals or is to move, counted clockwise from this figure. */
  active: Place | null = null;
  trickOnTable = false;
  /** Somebody is beaming a card, and where that card is. */
  cardInFlight = false;
  readonly flyingCard = new Vector3();
  /** For one step: who has played a good card, counted clockwise from this figure. */
  goodCardBy: Place | null = null;
  private seen: InTheOpen = EMPTY_TABLEAU;

  read(choreography: Choreography, place: Place, snap: boolean): void {
    const { tableau, bodies, fans } = choreography;
    const active = tableau.dealer ?? tableau.toMove;
    this.snap = snap;
    this.seconds = snap ? LONG_ENOUGH_FOR_ANYTHING : STEP * choreography.pace;
    this.holdsCards = tableau.held[place] > 0;
    this.dealing = tableau.dealer === place;
    this.someoneDeals = tableau.dealer !== null;
    this.allDealt = this.someoneDeals && choreography.dealingSeconds > dealOf(tableau).ends;
    if (this.dealing) {
      this.deal = dealOf(tableau);
      this.dealingSeconds = choreography.dealingSeconds;
    }
    this.ownTurn = tableau.toMove === place;
    this.active = active === null ? null : (((active - place + 4) % 4) as Place);
    const praised = tableau === this.seen || snap ? null : goodCardBy(this.seen, tableau);
    this.seen = tableau;
    this.goodCardBy = praised === null ? null : (((praised - place + 4) % 4) as Place);
    this.passing =
      this.pickingUp =
      this.glowing =
      this.beaming =
      this.trickOnTable =
      this.cardInFlight =
        false;
    for (let number = 0; number < bodies.length; number++) {
      const body = bodies[number];
      if (body.zone === "laid") this.trickOnTable = true;
      if (!body.flying) continue;
      if (body.leaving === fans[place] && body.progress < OUT_OF_HAND) this.passing = this.holdsCards = true;
      if (body.fan === fans[place] && body.progress < INTO_HAND) this.passing = this.pickingUp = true;
      if (body.beamer === place && body.zone !== "dealing") this.beaming = true;
      if (body.beamer === place) this.glowing = true;
      if (body.beamer === null || body.zone === "fan" || this.cardInFlight) continue;
      this.cardInFlight = true;
      this.flyingCard.copy(body.pose.position).applyAxisAngle(Y_AXIS, -yawOf(place));
    }
  }
}
