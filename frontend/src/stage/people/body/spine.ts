import { Euler, MathUtils, Quaternion, Vector3 } from "three";
import { STEP } from "../../../pacing/step";
import type { Cues } from "../cues";
import { Spring } from "../easing";
import { CHEST, COLLAR_LEFT, COLLAR_RIGHT, HEAD, type IdleMotion, LUMBAR, NECK } from "../idle/motion";
import type { Random } from "../random";
import type { Gaze } from "./gaze";
import type { Mien } from "./mien";
import type { Posture } from "./posture";
import { FACING_TABLE, type Joint, type Rig } from "./rig";

const { degToRad } = MathUtils;

/** How far forward the trunk leans, in degrees. */
export interface Leans {
  idle: number;
  toMove: number;
  dealing: number;
}

const LEAN_RATE = 3.4;
/** How the three bones of the spine share a bend. */
const SPINE_SHARES = [0.6, 0.25, 0.15];
/** Leaning on one arm, the spine curves: the chest comes back towards upright. */
const SIDE_SHARES = [1, 0.35, -0.55];
const BREATH = { seconds: [3.6, 4.8], chest: degToRad(0.8), collars: degToRad(0.9) } as const;
/** Shoulders are modelled for arms held out; seated, they drop and come forward, and an arm that is leant on props one up. */
const COLLARS = { drop: degToRad(3), forward: degToRad(2), withLean: 0.3, withSide: 1.1 };
const TRUNK_FOLLOWS_GAZE = 0.14;
const NECK_SHARE = 0.45;

/** The most that captured motion may turn a joint: a chair, a table and a fan leave no room for more. */
const CAPTURE_LIMITS = { trunk: degToRad(6), head: degToRad(4), collar: degToRad(5) };
/** Most of a captured head's motion is looking about, which the gaze does here. */
const CAPTURED_HEAD = 0.35;

const angles = new Euler(0, 0, 0, "YXZ");
const captured = new Vector3();
const turn = new Quaternion();
const facing = new Quaternion();

/** Poses spine, neck, head and shoulders: captured motion, and on top of it posture, breath and gaze. */
export class Spine {
  readonly head: Joint;
  readonly neck: Joint;
  private readonly vertebrae: Joint[];
  private readonly collars: Joint[];
  private readonly lean = new Spring(LEAN_RATE);
  private readonly breathSeconds: number;
  private breaths: number;

  constructor(
    rig: Rig,
    private readonly idle: IdleMotion,
    random: Random,
    private readonly leans: Leans,
    private readonly posture: Posture,
  ) {
    this.vertebrae = ["spine_01", "spine_02", "spine_03"].map((name) => rig.joint(name));
    this.collars = ["clavicle_l", "clavicle_r"].map((name) => rig.joint(name));
    this.neck = rig.joint("neck_01");
    this.head = rig.joint("head");
    this.breathSeconds = random.between(BREATH.seconds[0], BREATH.seconds[1]);
    this.breaths = random.uniform();
  }

  /** `liveliness` scales all motion that the game does not need. */
  step(cues: Cues, gaze: Gaze, mien: Mien, liveliness: number): void {
    const { leans, posture } = this;
    this.idle.step();
    this.breaths += STEP / this.breathSeconds;
    const phase = 2 * Math.PI * this.breaths;
    // Breathing in is quicker than breathing out.
    const breath = liveliness * Math.sin(phase + 0.4 * Math.sin(phase));
    const wanted = cues.dealing ? leans.dealing : cues.ownTurn || cues.beaming ? leans.toMove : leans.idle;
    const lean = this.lean.follow(degToRad(wanted), cues.snap) + posture.lean.value;
    const twist = (gaze.headYaw.value * TRUNK_FOLLOWS_GAZE + posture.twist.value) / 3;

    for (let bone = 0; bone < this.vertebrae.length; bone++) {
      const share = SPINE_SHARES[bone];
      const isChest = bone === this.vertebrae.length - 1;
      this.capture(isChest ? CHEST : LUMBAR, liveliness, CAPTURE_LIMITS.trunk);
      if (!isChest) captured.multiplyScalar(0.5);
      const pitch = lean * share - (isChest ? BREATH.chest * breath : 0);
      pose(this.vertebrae[bone], pitch, twist, posture.side.value * SIDE_SHARES[bone]);
    }
    for (let side = 0; side < this.collars.length; side++) {
      const outward = side === 0 ? 1 : -1;
      this.capture(side === 0 ? COLLAR_LEFT : COLLAR_RIGHT, liveliness, CAPTURE_LIMITS.collar);
      const forward = COLLARS.forward + COLLARS.withLean * lean;
      const propped = side === 0 ? 0 : COLLARS.withSide * posture.side.value;
      pose(
        this.collars[side],
        0,
        -outward * forward,
        outward * (BREATH.collars * breath - COLLARS.drop + propped),
      );
    }
    this.turnHead(gaze, mien, liveliness);
  }

  /** The head keeps its bearing in the room whatever the trunk does; the neck takes up the difference. */
  private turnHead(gaze: Gaze, mien: Mien, liveliness: number): void {
    angles.set(mien.nod - gaze.headPitch.value, gaze.headYaw.value, this.posture.tilt.value + mien.tilt);
    facing.multiplyQuaternions(FACING_TABLE, turn.setFromEuler(angles));
    const chest = this.vertebrae[this.vertebrae.length - 1];
    turn.slerpQuaternions(chest.orientation, facing, NECK_SHARE);
    this.capture(NECK, liveliness * CAPTURED_HEAD, CAPTURE_LIMITS.head);
    this.neck.orient(turn.multiply(capturedTurn()));
    facing.multiply(capturedTurn());
    this.capture(HEAD, liveliness * CAPTURED_HEAD, CAPTURE_LIMITS.head);
    this.head.orient(facing.multiply(capturedTurn()));
  }

  /** Reads a joint's captured turn into `captured`, easing it into its limit. */
  private capture(joint: number, gain: number, limit: number): void {
    const size = captured.fromArray(this.idle.turns, 3 * joint).length() * gain;
    captured.setLength(limit * Math.tanh(size / limit));
  }
}

const small = new Quaternion();

function capturedTurn(): Quaternion {
  return small.set(captured.x / 2, captured.y / 2, captured.z / 2, 1).normalize();
}

function pose(joint: Joint, pitch: number, yaw: number, roll: number): void {
  joint.turn.setFromEuler(angles.set(pitch, yaw, roll)).multiply(capturedTurn());
  joint.update();
}
