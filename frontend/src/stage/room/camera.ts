import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import { STEP } from "../../pacing/step";
import { EYE, SEAT } from "./layout";

const { degToRad, clamp, lerp, smoothstep } = MathUtils;

/**
 * The picture as it is composed, in pixels; every screen shows at least this much of it. The lens is shifted:
 * its axis meets the picture above the middle, so that people stay upright while the table lies open.
 */
const PICTURE = { width: 1024, height: 768, focalLength: 740, axisFromTop: 288, bottomBars: 86 };
const PITCH = degToRad(-16);

const UPRIGHT = new Vector3(0, EYE.height, EYE.fromCentre);
/** Leaning in comes nearer along the line to the viewer's own rest, which so stays clear of the buttons. */
const LEANED_IN = new Vector3(0, -0.104, -0.108).add(UPRIGHT);
/** To look round, the viewer sinks back into the chair: from there the lamp no longer hides the far screen. */
const LOOKING_ROUND = {
  eye: new Vector3(0, 1.25, SEAT.hipsFromCentre + 0.1),
  yaw: 1.2,
  pitch: 0.4,
  zoom: 1.25,
};
const LOOK = { yaw: Math.PI, up: degToRad(90), down: degToRad(15) };
const EASE_RATE = 12;

/** From 0 while facing the table to 1. */
const awayness = ({ x: yaw, y: pitch }: Vector3) =>
  smoothstep(Math.max(Math.abs(yaw) / LOOKING_ROUND.yaw, Math.abs(pitch) / LOOKING_ROUND.pitch), 0, 1);

const eyeAt = (look: Vector3, out: Vector3) =>
  out.lerpVectors(UPRIGHT, LEANED_IN, look.z).lerp(LOOKING_ROUND.eye, awayness(look));

/** The viewer's head: it turns and leans towards where it is told to, a step at a time. */
export class Head {
  readonly camera = new PerspectiveCamera(50, 1, 0.05, 20);
  /** How far the eye is from where it is while sitting straight. */
  readonly shift = new Vector3();
  eases = true;
  /** Yaw, pitch and lean, as the three parts of a vector. */
  private readonly wanted = new Vector3();
  private readonly current = new Vector3();
  private readonly previous = new Vector3();
  private readonly drawn = new Vector3();

  constructor() {
    this.camera.rotation.order = "YXZ";
  }

  /** For a canvas of this many CSS pixels. What it has to spare goes to the sides and the top. */
  fit(width: number, height: number): void {
    const { bottomBars, focalLength, axisFromTop } = PICTURE;
    const aboveBars = PICTURE.height - bottomBars;
    const scale = Math.max(
      0.1,
      Math.min(width / PICTURE.width, height / PICTURE.height, (height - bottomBars) / aboveBars),
    );
    const axis = height - bottomBars * Math.max(scale, 1) - (aboveBars - axisFromTop) * scale;
    this.camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / (focalLength * scale)));
    this.camera.setViewOffset(width, height, 0, height / 2 - axis, width, height);
  }

  /** Turns left and up by radians, and leans in by a share of the full lean. */
  move(yaw: number, pitch: number, lean: number): void {
    const { x, y, z } = this.wanted;
    this.wanted.set(
      clamp(x + yaw, -LOOK.yaw, LOOK.yaw),
      clamp(y + pitch, -LOOK.down, LOOK.up),
      clamp(z + lean, 0, 1),
    );
    if (this.eases) return;
    this.current.copy(this.wanted);
    this.step();
  }

  faceTable(): void {
    this.move(-this.wanted.x, -this.wanted.y, -1);
  }

  step(): void {
    this.previous.copy(this.current);
    this.current.lerp(this.wanted, 1 - Math.exp(-EASE_RATE * STEP));
    eyeAt(this.current, this.shift).sub(UPRIGHT);
  }

  draw(alpha: number): void {
    const { x: yaw, y: pitch, z: lean } = this.drawn.lerpVectors(this.previous, this.current, alpha);
    const levelled = smoothstep(Math.abs(yaw), 0, LOOKING_ROUND.yaw);
    eyeAt(this.drawn, this.camera.position);
    this.camera.rotation.set(PITCH * (1 - levelled) + pitch, yaw, 0);
    this.camera.zoom = lerp(1, LOOKING_ROUND.zoom, lean * awayness(this.drawn));
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
  }
}
