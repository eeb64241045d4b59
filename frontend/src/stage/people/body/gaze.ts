import { MathUtils, Vector3 } from "three";
import { FAR, NEAR, type Place } from "../../../pacing/places";
import { STEP } from "../../../pacing/step";
import type { Fan } from "../../cards/fan";
import { Y_AXIS } from "../../cards/pose";
import { DECK } from "../../cards/shuffle";
import { EYE, SEAT, TABLE, yawFrom } from "../../room/layout";
import type { Cues } from "../cues";
import { Spring } from "../easing";
import type { Random } from "../random";
import type { Mien } from "./mien";

type Subject = "cards" | "trick" | "player" | "viewer" | "flight" | "deck";

/** How long a look lasts, in seconds, from and to. */
const DWELL: Record<Subject, readonly [number, number]> = {
  cards: [1.6, 3.6],
  trick: [1.4, 3],
  player: [1.4, 3],
  viewer: [1.4, 2.8],
  flight: [1, 1.7],
  deck: [1.8, 3.5],
};
const VIEWER_CHANCE = { opposite: 0.4, beside: 0.12 };
const REACTION = [0.12, 0.4] as const;
const FACE_HEIGHT = 1.26;
const MIDDLE_OF_FAN = new Vector3(0, 0.1, 0);

/** Eyes jump; the head follows, and only part of the way. */
const EYE_RATE = 38;
const HEAD_RATE = 5.5;
const HEAD_SHARE = { yaw: 0.72, pitch: 0.42 };

const BLINK = { closing: 0.08, opening: 0.17, apart: [2, 6.5], withGlanceOver: 0.5 } as const;

const target = new Vector3();

/** Chooses what a figure looks at. Angles are in radians from straight ahead: to its left, and up. */
export class Gaze {
  readonly eyeYaw = new Spring(EYE_RATE);
  readonly eyePitch = new Spring(EYE_RATE);
  readonly headYaw = new Spring(HEAD_RATE);
  readonly headPitch = new Spring(HEAD_RATE);
  blink = 0;
  private subject: Subject = "trick";
  private watched: Place = NEAR;
  private secondsLeft = 0;
  private sawFlight = false;
  private sawActive: Place | null = null;
  private readonly flight = new Vector3();
  private sinceBlink = 1;
  private nextBlink: number;

  /** `viewer` is the viewer's place, counted clockwise from this figure's. */
  constructor(
    private readonly random: Random,
    private readonly viewer: Place,
  ) {
    this.nextBlink = random.between(BLINK.apart[0], BLINK.apart[1]);
  }

  step(cues: Cues, mien: Mien, fan: Fan, eyes: Vector3): void {
    if (mien.glanceAt === null) this.attend(cues);
    else this.glance(mien.glanceAt);
    this.locate(fan).sub(eyes);
    const yaw = Math.atan2(-target.x, -target.z);
    const pitch = Math.atan2(target.y, Math.sqrt(target.x ** 2 + target.z ** 2));
    this.stepBlink(!cues.snap && Math.abs(yaw - this.eyeYaw.value) > BLINK.withGlanceOver);
    this.eyeYaw.follow(yaw, cues.snap);
    this.eyePitch.follow(pitch, cues.snap);
    this.headYaw.follow(yaw * HEAD_SHARE.yaw, cues.snap);
    this.headPitch.follow(pitch * HEAD_SHARE.pitch, cues.snap);
  }

  private glance(at: Place): void {
    this.subject = "player";
    this.watched = at;
    this.secondsLeft = 0;
  }

  private attend(cues: Cues): void {
    const news =
      (cues.cardInFlight && !this.sawFlight) || (cues.active !== this.sawActive && !cues.cardInFlight);
    const nothingToSee = this.subject === "cards" ? !cues.holdsCards : cues.pickingUp;
    if (news || nothingToSee) {
      this.secondsLeft = Math.min(this.secondsLeft, this.random.between(REACTION[0], REACTION[1]));
    }
    this.sawFlight = cues.cardInFlight;
    this.sawActive = cues.active;
    if (cues.cardInFlight) this.flight.copy(cues.flyingCard);
    this.secondsLeft -= STEP;
    if (this.secondsLeft > 0 && !cues.snap) return;
    this.subject = this.choose(cues, this.random.uniform());
    this.watched = cues.active ?? this.viewer;
    this.secondsLeft = this.random.between(DWELL[this.subject][0], DWELL[this.subject][1]);
  }

  private choose(cues: Cues, chance: number): Subject {
    if (cues.dealing) return "deck";
    if (cues.pickingUp) return "cards";
    if (cues.cardInFlight && chance < 0.85) return "flight";
    if (cues.ownTurn && cues.holdsCards)
      return this.subject === "cards" && cues.trickOnTable ? "trick" : "cards";
    // Nobody stares: a look at a person is followed by a look at cards.
    const mayWatch = this.subject !== "viewer" && this.subject !== "player";
    if (cues.someoneDeals && chance > 0.35) return "deck";
    if (mayWatch && chance < (this.viewer === FAR ? VIEWER_CHANCE.opposite : VIEWER_CHANCE.beside))
      return "viewer";
    if (mayWatch && chance < 0.5 && cues.active) return "player";
    if (chance < 0.75 && cues.trickOnTable) return "trick";
    return cues.holdsCards ? "cards" : "trick";
  }

  private locate(fan: Fan): Vector3 {
    const whose = this.subject === "viewer" ? this.viewer : this.watched;
    const yaw = yawFrom(((4 - this.viewer) % 4) as Place, whose);
    switch (this.subject) {
      case "cards":
        return target.copy(MIDDLE_OF_FAN).applyQuaternion(fan.held.quaternion).add(fan.held.position);
      case "flight":
        // Not up into its own fan, where the card is too near to follow.
        return target.copy(this.flight).setZ(Math.min(this.flight.z, DECK.z));
      case "deck":
        return target.set(0, TABLE.top, DECK.z).applyAxisAngle(Y_AXIS, yaw);
      case "trick":
        return target.set(0, TABLE.top + 0.06, 0);
      default:
        if (whose === NEAR) return target.set(0, FACE_HEIGHT, 0);
        if (whose === this.viewer) target.set(0, EYE.height, EYE.fromCentre);
        else target.set(0, FACE_HEIGHT, SEAT.hipsFromCentre - 0.15);
        return target.applyAxisAngle(Y_AXIS, yaw);
    }
  }

  private stepBlink(glancing: boolean): void {
    this.sinceBlink += STEP;
    if (this.sinceBlink > (glancing ? BLINK.apart[0] : this.nextBlink)) {
      this.sinceBlink = 0;
      this.nextBlink = this.random.between(BLINK.apart[0], BLINK.apart[1]);
    }
    const opened = MathUtils.smoothstep(this.sinceBlink, BLINK.closing, BLINK.closing + BLINK.opening);
    this.blink = MathUtils.smoothstep(this.sinceBlink, 0, BLINK.closing) - opened;
  }
}
