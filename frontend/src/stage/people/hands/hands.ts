import { MathUtils } from "three";
import { DEAL_STARTS, SHUFFLE_ENDS } from "../../../pacing/deal-plan";
import { NEAR, type Place } from "../../../pacing/places";
import { STEP } from "../../../pacing/step";
import { type Fan, MOST_CARDS } from "../../cards/fan";
import { Pose, Y_AXIS } from "../../cards/pose";
import { type Side, shufflingFrame } from "../../cards/shuffle";
import { TABLE } from "../../room/layout";
import type { Cues } from "../cues";
import { Ramp, Spring } from "../easing";
import type { Random } from "../random";
import type { Grips } from "./fit";
import { ANGLES_PER_DIGIT, BEND, DIGITS, HandPose } from "./pose";

/** The dealer reaches for the deck while its last cards settle. */
const REACH_FOR_DECK = -0.15;
/** How high a hand swings on its way, to clear the rail and the cards. */
const ARC = { toDeck: 0.035, toFan: 0.04, toPush: 0.018 };

/** In radians round the table, towards the sitter's middle: no two hands lie alike, or twice the same. */
const LEFT_ALONG_RAIL = 0.11;
const LEFT_BESIDE_FOREARM = -0.05;
const RIGHT_ALONG_RAIL = [-0.04, 0.035] as const;
/** Resting fingers lift a little now and then, one after another: radians, and two rates that never agree. */
const STIR = { lift: 0.14, rates: [0.53, 0.191], lag: 0.35 } as const;

/** By place, in radians round the table: how much further apart hands lie, to be clear of the viewer's cards. */
const APART = [0.17, -0.045, 0, -0.045];
/** A forearm that lies on the rail is raised only this much of the way for a beam. */
const FROM_THE_ELBOW = 0.8;
const REGRIP_CARDS_A_SECOND = 20;
/** Above this height a fan takes the elbow up with it. */
const HIGH_FAN = { from: 0.98, elbow: 1.6 };

const goal = new HandPose();
const other = new HandPose();
const frame = new Pose();

/** Decides where a figure's two hands are: at rest, unless the fan, the deck or a beam needs them. */
export class Hands {
  readonly left = new HandPose();
  readonly right = new HandPose();
  private readonly holding: Ramp;
  readonly glow = new Ramp(0.15, 0.5);
  private readonly loosened = new Ramp(0.24, 0.3);
  private readonly raised = new Spring(9);
  private readonly leftOnDeck = new Ramp(0.5, 0.6);
  private readonly rightOnDeck = new Ramp(0.5, 0.6);
  private readonly alongRail = new Spring(9);
  /** How many cards the left hand is shaped for. */
  private gripped = 0;
  private nextSpot = 0;
  private wasBeaming = false;
  private stir: number;
  private liveliness = 1;

  constructor(
    private readonly grips: Grips,
    private readonly random: Random,
    private readonly place: Place,
    private readonly onForearm: boolean,
  ) {
    // The viewer's fan is near the eye: their hand has further to go, and sets off before the cards do.
    this.holding = place === NEAR ? new Ramp(1.12, 1.32) : new Ramp(0.7, 0.8);
    this.stir = random.between(0, 100);
  }

  step(cues: Cues, fan: Fan, liveliness: number): void {
    this.stir += STEP;
    this.liveliness = liveliness;
    const most = REGRIP_CARDS_A_SECOND * cues.seconds;
    this.gripped += MathUtils.clamp(fan.count - this.gripped, -most, most);
    this.stepLeft(cues, fan);
    this.stepRight(cues);
    // An elbow that lies on the rail stays above it, whatever the hand does.
    if (this.onForearm)
      this.right.elbowFloor = Math.max(this.right.elbowFloor, this.grips.leaning.elbowFloor);
  }

  private stepLeft(cues: Cues, fan: Fan): void {
    const onDeck = this.leftOnDeck.follow(handlesDeck(cues, SHUFFLE_ENDS), cues.seconds);
    const holding = this.holding.follow(
      cues.holdsCards || (this.place === NEAR && cues.allDealt),
      cues.seconds,
    );
    this.loosened.follow(cues.passing || !cues.holdsCards, cues.seconds);
    this.rest(this.left, this.grips.resting, this.onForearm ? LEFT_BESIDE_FOREARM : LEFT_ALONG_RAIL, 0);
    this.spread(this.left);
    if (onDeck > 0) this.left.blend(this.riffling(-1, cues), onDeck, ARC.toDeck);
    if (holding > 0) this.left.blend(this.gripping(fan), holding, ARC.toFan);
  }

  private stepRight(cues: Cues): void {
    const onDeck = this.rightOnDeck.follow(handlesDeck(cues, cues.deal.ends), cues.seconds);
    this.glow.follow(
      cues.glowing || (handlesDeck(cues, cues.deal.ends) && cues.dealingSeconds > SHUFFLE_ENDS),
      cues.seconds,
    );
    if (cues.beaming && !this.wasBeaming)
      this.nextSpot = this.random.between(RIGHT_ALONG_RAIL[0], RIGHT_ALONG_RAIL[1]);
    this.wasBeaming = cues.beaming;
    const atEase = this.onForearm ? this.grips.leaning : this.grips.resting;
    this.rest(this.right, atEase, this.alongRail.follow(this.nextSpot, cues.snap), Math.PI).blend(
      this.grips.beaming,
      this.raised.follow(Number(cues.beaming), cues.snap) * (this.onForearm ? FROM_THE_ELBOW : 1),
    );
    this.spread(this.right).forSide(1);
    if (onDeck === 0) return;
    other.copy(this.grips.pushing).forSide(1).holding(cues.deal.pushingFrame(cues.dealingSeconds, frame));
    const pushing = MathUtils.smoothstep(cues.dealingSeconds, SHUFFLE_ENDS, DEAL_STARTS);
    this.right.blend(this.riffling(1, cues).blend(other, pushing, ARC.toPush), onDeck, ARC.toDeck);
  }

  /** Turning about the table's centre and lifting fingers both keep the hand out of the table. */
  private rest(hand: HandPose, shape: HandPose, alongRail: number, phase: number): HandPose {
    frame.position.set(0, 0, 0);
    frame.quaternion.setFromAxisAngle(Y_AXIS, alongRail);
    hand.copy(shape).holding(frame);
    for (let finger = 1; finger < DIGITS.length; finger++) {
      const time = this.stir + phase - STIR.lag * finger;
      const swell = Math.max(0, Math.sin(time * STIR.rates[0]) * Math.sin(time * STIR.rates[1]));
      hand.angles[finger * ANGLES_PER_DIGIT + BEND] -= (STIR.lift * this.liveliness * swell ** 3) / finger;
    }
    return hand;
  }

  private spread(hand: HandPose): HandPose {
    frame.position.set(0, 0, 0);
    frame.quaternion.setFromAxisAngle(Y_AXIS, -APART[this.place]);
    return hand.holding(frame);
  }

  private riffling(side: Side, cues: Cues): HandPose {
    shufflingFrame(side, cues.dealingSeconds, frame);
    return goal.copy(this.grips.riffling).forSide(side).holding(frame);
  }

  private gripping(fan: Fan): HandPose {
    const more = MathUtils.clamp(this.gripped, 1, MOST_CARDS) - 1;
    const smaller = this.grips.fans[Math.floor(more)];
    const larger = this.grips.fans[Math.ceil(more)];
    goal.copy(smaller.firm).blend(larger.firm, more % 1);
    other.copy(smaller.loose).blend(larger.loose, more % 1);
    goal.blend(other, this.loosened.value).holding(fan.held);
    // The further the wrist is over the table, the nearer to the elbow the forearm crosses the rail.
    goal.elbowFloor += Math.max(0, TABLE.radius - Math.sqrt(goal.position.x ** 2 + goal.position.z ** 2));
    goal.elbowFloor += HIGH_FAN.elbow * Math.max(0, fan.held.position.y - HIGH_FAN.from);
    return goal;
  }
}

function handlesDeck(cues: Cues, until: number): boolean {
  return cues.dealing && cues.dealingSeconds > REACH_FOR_DECK && cues.dealingSeconds < until;
}
