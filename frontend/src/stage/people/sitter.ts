import { MathUtils, Quaternion, Vector3 } from "three";
import { NEAR, type Place } from "../../pacing/places";
import { STEP } from "../../pacing/step";
import type { Choreography } from "../cards/choreography";
import { Y_AXIS } from "../cards/pose";
import { SEAT, yawOf } from "../room/layout";
import { Arm } from "./body/arm";
import { Gaze } from "./body/gaze";
import { sitDown } from "./body/legs";
import { Mien } from "./body/mien";
import { Posture } from "./body/posture";
import { Rig } from "./body/rig";
import { Spine } from "./body/spine";
import { Cues } from "./cues";
import { Ramp } from "./easing";
import type { Figure } from "./figures";
import { fitGrips, type Grips } from "./hands/fit";
import { Hands } from "./hands/hands";
import { HandModel } from "./hands/model";
import { HandSkin } from "./hands/skin";
import type { IdleMotion } from "./idle/motion";
import { AS_VIEWER, type Manner } from "./manners";
import { Random } from "./random";

/** A figure with its grips fitted, ready to take any place. */
export interface Actor {
  readonly figure: Figure;
  readonly manner: Manner;
  readonly rig: Rig;
  readonly model: HandModel;
  readonly grips: Grips;
}

export function prepare(figure: Figure, manner: Manner): Actor {
  const rig = new Rig(figure);
  const model = new HandModel(rig);
  const grips = fitGrips(model, new HandSkin(figure, model));
  return { figure, manner, rig, model, grips };
}

/** How much of the neck's travel the fan follows. The viewer's own must stay easy to click. */
const FAN_FOLLOWS = { own: 0.03, other: 0.36 };
/** Brought forward, the fan also comes up: the forearm has to clear the rail. */
const FAN_RISES = 0.35;
/** How far to the right the neck of someone who leans on a forearm goes, in metres. */
const LEANING_ASIDE = 0.08;
const EYE_RANGE = { yaw: 0.6, up: 0.3, down: 0.4 };

/** What is shown beside the bones; the numbers of `Sitter.looks`. */
const [EYE_YAW, EYE_PITCH, BLINK, SMILE, THOUGHT, GLOW] = [0, 1, 2, 3, 4, 5];

const direction = new Vector3();
const fromHead = new Quaternion();

/** A figure at a place. Each step moves the body first and places the hands after it. */
export class Sitter {
  /** Where its beams start, in the room. */
  readonly emitter = new Vector3();
  /** Where its head is in the room, between sitting back and leaning in. */
  readonly usualHead = new Vector3();
  private readonly cues = new Cues();
  private readonly gaze: Gaze;
  readonly mien = new Mien();
  private readonly posture: Posture;
  private readonly spine: Spine;
  private readonly hands: Hands;
  private readonly leftArm: Arm;
  private readonly rightArm: Arm;
  private readonly lively = new Ramp(1, 1);
  private readonly uprightNeck: Vector3;
  private readonly eyes = new Vector3();
  private readonly looks = new Float64Array(6);
  private readonly previousLooks = new Float64Array(6);

  constructor(
    readonly actor: Actor,
    readonly place: Place,
    idle: IdleMotion,
  ) {
    const { figure, rig, model, grips } = actor;
    const manner = place === NEAR ? { ...actor.manner, ...AS_VIEWER } : actor.manner;
    sitDown(rig, manner);
    const random = new Random(100 + place);
    this.gaze = new Gaze(random, ((4 - place) % 4) as Place);
    this.posture = new Posture(manner.attitudes, new Random(200 + place));
    this.spine = new Spine(rig, idle, random, manner.leans, this.posture);
    this.hands = new Hands(grips, random, place, manner.onForearm);
    this.leftArm = new Arm(rig, -1, model);
    this.rightArm = new Arm(rig, 1, model);
    for (const name of ["spine_01", "spine_02", "spine_03", "neck_01", "head"])
      rig.joint(name).turn.identity();
    for (const joint of rig.joints) joint.update();
    this.uprightNeck = this.spine.neck.position.clone();
    // Leaning on the right arm does not take the fan along, or the left wrist would bend.
    if (manner.onForearm) this.uprightNeck.x += LEANING_ASIDE;
    figure.root.position.set(0, 0, SEAT.hipsFromCentre).applyAxisAngle(Y_AXIS, yawOf(place));
    figure.root.rotation.set(0, Math.PI + yawOf(place), 0);
    figure.setFirstPerson(place === NEAR);
    const { idle: atEase, toMove } = actor.manner.leans;
    this.usualHead.copy(this.spine.head.position);
    this.usualHead.z -= (this.usualHead.y - SEAT.height) * MathUtils.degToRad((atEase + toMove) / 2);
    if (manner.onForearm) this.usualHead.x += LEANING_ASIDE / 2;
    this.usualHead.applyAxisAngle(Y_AXIS, yawOf(place));
  }

  step(choreography: Choreography, snap: boolean, reducedMotion: boolean): void {
    const { cues, mien, spine, hands, place } = this;
    const { figure, manner } = this.actor;
    const fan = choreography.fans[place];
    this.remember();
    cues.read(choreography, place, snap);
    const liveliness = this.lively.follow(!reducedMotion, snap ? cues.seconds : STEP);

    mien.step(cues, liveliness);
    this.posture.step(cues.dealing, !reducedMotion, snap);
    this.eyes.copy(figure.bones.eye_l.position).setX(0).applyQuaternion(spine.head.orientation);
    this.gaze.step(cues, mien, fan, this.eyes.add(spine.head.position));
    spine.step(cues, this.gaze, mien, liveliness * manner.liveliness);
    hands.step(cues, fan, liveliness);
    this.leftArm.take(hands.left, snap);
    this.rightArm.take(hands.right, snap);

    const follows = place === NEAR ? FAN_FOLLOWS.own * liveliness : FAN_FOLLOWS.other;
    fan.carry.subVectors(spine.neck.position, this.uprightNeck).multiplyScalar(follows);
    fan.carry.y = -FAN_RISES * Math.min(fan.carry.z, 0);
    this.emitter.copy(this.rightArm.tip).applyAxisAngle(Y_AXIS, yawOf(place));
    this.aimEyes();
    this.looks[BLINK] = this.gaze.blink;
    this.looks[SMILE] = mien.smile.value;
    this.looks[THOUGHT] = mien.thought.value;
    this.looks[GLOW] = hands.glow.value;
    if (snap) this.remember();
  }

  draw(alpha: number): void {
    const { figure, rig } = this.actor;
    rig.draw(alpha);
    figure.setEyes(this.shown(EYE_YAW, alpha), this.shown(EYE_PITCH, alpha));
    figure.setBlink(this.shown(BLINK, alpha));
    figure.setExpression(this.shown(SMILE, alpha), this.shown(THOUGHT, alpha));
    figure.setHandGlow(this.shown(GLOW, alpha));
  }

  private shown(look: number, alpha: number): number {
    return MathUtils.lerp(this.previousLooks[look], this.looks[look], alpha);
  }

  private remember(): void {
    this.actor.rig.remember();
    this.previousLooks.set(this.looks);
  }

  /** The eyes stay on their target while the head moves under them. */
  private aimEyes(): void {
    direction.setFromSphericalCoords(
      1,
      Math.PI / 2 - this.gaze.eyePitch.value,
      Math.PI + this.gaze.eyeYaw.value,
    );
    direction.applyQuaternion(fromHead.copy(this.spine.head.orientation).invert());
    this.looks[EYE_YAW] = MathUtils.clamp(
      Math.atan2(direction.x, direction.z),
      -EYE_RANGE.yaw,
      EYE_RANGE.yaw,
    );
    this.looks[EYE_PITCH] = MathUtils.clamp(Math.asin(direction.y), -EYE_RANGE.down, EYE_RANGE.up);
  }
}
