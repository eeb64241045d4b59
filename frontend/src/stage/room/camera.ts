import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import { STEP } from "../../pacing/step";
import { EYE } from "./layout";

const { degToRad, clamp, lerp } = MathUtils;

/** On a narrow screen the view widens until both neighbours are in it. */
const NARROWEST_HORIZONTAL_FOV = 89;
const WIDEST_VERTICAL_FOV = 100;
const LEANED_IN = { eye: new Vector3(0, 1.24, 0.9), zoom: 1.16, pitch: degToRad(-4) };
const AT_REST = new Vector3(0, EYE.height, EYE.fromCentre);
const LOOK = { yaw: Math.PI, up: degToRad(90), down: degToRad(35) };
const EASE_RATE = 12;

/** The viewer's head: it turns and leans towards where it is told to, a step at a time. */
export class Head {
  readonly camera = new PerspectiveCamera(EYE.verticalFov, 1, 0.05, 20);
  eases = true;
  /** Yaw, pitch and lean, as the three parts of a vector. */
  private readonly wanted = new Vector3();
  private readonly current = new Vector3();
  private readonly previous = new Vector3();
  private readonly drawn = new Vector3();

  constructor() {
    this.camera.rotation.order = "YXZ";
  }

  fit(aspect: number): void {
    const needed = 2 * Math.atan(Math.tan(degToRad(NARROWEST_HORIZONTAL_FOV / 2)) / aspect);
    this.camera.aspect = aspect;
    this.camera.fov = clamp(MathUtils.radToDeg(needed), EYE.verticalFov, WIDEST_VERTICAL_FOV);
  }

  /** Turns left and up by radians, and leans in by a share of the full lean. */
  move(yaw: number, pitch: number, lean: number): void {
    const { x, y, z } = this.wanted;
    this.wanted.set(
      clamp(x + yaw, -LOOK.yaw, LOOK.yaw),
      clamp(y + pitch, -LOOK.down, LOOK.up),
      clamp(z + lean, 0, 1),
    );
    if (!this.eases) this.previous.copy(this.current.copy(this.wanted));
  }

  faceTable(): void {
    this.move(-this.wanted.x, -this.wanted.y, -1);
  }

  step(): void {
    this.previous.copy(this.current);
    this.current.lerp(this.wanted, 1 - Math.exp(-EASE_RATE * STEP));
  }

  draw(alpha: number): void {
    const { x: yaw, y: pitch, z: lean } = this.drawn.lerpVectors(this.previous, this.current, alpha);
    this.camera.position.lerpVectors(AT_REST, LEANED_IN.eye, lean);
    this.camera.rotation.set(degToRad(EYE.pitch) + pitch + lean * LEANED_IN.pitch, yaw, 0);
    this.camera.zoom = lerp(1, LEANED_IN.zoom, lean);
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
  }
}
