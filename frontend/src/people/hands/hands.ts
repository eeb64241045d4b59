import { MathUtils } from "three";
import { DEAL_ENDS, DEAL_STARTS, pushingFrame } from "../../cards/dealing";
import { type Fan, MOST_CARDS } from "../../cards/fan";
import { Pose } from "../../cards/pose";
import { SHUFFLE_ENDS, type Side, shufflingFrame } from "../../cards/shuffle";
import type { Cues } from "../cues";
import { Ramp } from "../easing";
import type { Grips } from "./fit";
import { HandPose } from "./pose";

/** The dealer reaches for the deck while its last cards settle. */
const REACH_FOR_DECK = -0.15;
/** How high a hand swings on its way, to clear the rail and the cards. */
const ARC = { toDeck: 0.035, toFan: 0.04, toPush: 0.018 };

const goal = new HandPose();
const other = new HandPose();
const frame = new Pose();

/** Decides where a figure's two hands are: at rest, unless the fan, the deck or a beam needs them. */
export class Hands {
  readonly left = new HandPose();
  readonly right = new HandPose();
  readonly holding = new Ramp(0.6, 0.8);
  readonly glow = new Ramp(0.15, 0.5);
  private readonly loosened = new Ramp(0.12, 0.25);
  private readonly raised = new Ramp(0.35, 0.75);
  private readonly leftOnDeck = new Ramp(0.5, 0.6);
  private readonly rightOnDeck = new Ramp(0.5, 0.6);

  constructor(private readonly grips: Grips) {}

  step(cues: Cues, fan: Fan): void {
    this.stepLeft(cues, fan);
    this.stepRight(cues);
  }

  private stepLeft(cues: Cues, fan: Fan): void {
    const onDeck = this.leftOnDeck.follow(handlesDeck(cues, SHUFFLE_ENDS), cues.seconds);
    const holding = this.holding.follow(cues.holdsCards, cues.seconds);
    this.loosened.follow(cues.passing || !cues.holdsCards, cues.seconds);
    this.left.copy(this.grips.resting);
    if (onDeck > 0) this.left.blend(this.riffling(-1, cues), onDeck, ARC.toDeck);
    if (holding > 0) this.left.blend(this.gripping(fan), holding, ARC.toFan);
  }

  private stepRight(cues: Cues): void {
    const onDeck = this.rightOnDeck.follow(handlesDeck(cues, DEAL_ENDS), cues.seconds);
    this.glow.follow(cues.beaming, cues.seconds);
    this.right
      .copy(this.grips.resting)
      .blend(this.grips.beaming, this.raised.follow(cues.beaming, cues.seconds));
    this.right.forSide(1);
    if (onDeck === 0) return;
    other.copy(this.grips.pushing).forSide(1).holding(pushingFrame(cues.dealingSeconds, frame));
    const pushing = MathUtils.smoothstep(cues.dealingSeconds, SHUFFLE_ENDS, DEAL_STARTS);
    this.right.blend(this.riffling(1, cues).blend(other, pushing, ARC.toPush), onDeck, ARC.toDeck);
  }

  private riffling(side: Side, cues: Cues): HandPose {
    shufflingFrame(side, cues.dealingSeconds, frame);
    return goal.copy(this.grips.riffling).forSide(side).holding(frame);
  }

  private gripping(fan: Fan): HandPose {
    const more = MathUtils.clamp(fan.count, 1, MOST_CARDS) - 1;
    const smaller = this.grips.fans[Math.floor(more)];
    const larger = this.grips.fans[Math.ceil(more)];
    goal.copy(smaller.firm).blend(larger.firm, more % 1);
    other.copy(smaller.loose).blend(larger.loose, more % 1);
    return goal.blend(other, this.loosened.value).holding(fan.held);
  }
}

function handlesDeck(cues: Cues, until: number): boolean {
  return cues.dealing && cues.dealingSeconds > REACH_FOR_DECK && cues.dealingSeconds < until;
}
