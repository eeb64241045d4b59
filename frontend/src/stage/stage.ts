import { LoadingManager, Raycaster, Scene, Vector2, type WebGLRenderer } from "three";
import type { Moments } from "../pacing/moments/showing";
import { NEAR } from "../pacing/places";
import type { Tableau } from "../pacing/tableau";
import type { Pin } from "../table/pins";
import { Choreography } from "./cards/choreography";
import { loadAtlas } from "./cards/meshes/atlas";
import { Deck } from "./cards/meshes/deck";
import { Rests } from "./cards/meshes/rests";
import { MomentLights } from "./moments";
import { loadPeople, type People } from "./people";
import { placePins } from "./pinning";
import { Head } from "./room/camera";
import { type Club, loadClub } from "./room/club";
import { createPicture, type Picture } from "./room/picture";
import { hasBloom, pixelRatio, type Quality } from "./room/quality";

/** Everything in the 3D room. It advances by `step` and shows itself by `draw`; it has no clock. */
export class Stage {
  readonly head = new Head();
  readonly choreography = new Choreography();
  readonly deck: Deck;
  readonly picture: Picture;
  private readonly rests = new Rests(this.choreography);
  private readonly lights: MomentLights;
  private quality: Quality = "high";
  private width = 1;
  private height = 1;

  static async load(
    renderer: WebGLRenderer,
    pins: readonly Pin[],
    moments: Moments,
    onProgress: (share: number) => void,
  ): Promise<Stage> {
    const scene = new Scene();
    const manager = new LoadingManager(undefined, (_, loaded, total) => onProgress(loaded / total));
    const parts = await Promise.all([
      loadClub(renderer, scene, manager),
      loadPeople(manager),
      loadAtlas(manager),
    ]);
    return new Stage(renderer, pins, moments, scene, ...parts);
  }

  private constructor(
    readonly renderer: WebGLRenderer,
    private readonly pins: readonly Pin[],
    moments: Moments,
    readonly scene: Scene,
    readonly club: Club,
    readonly people: People,
    atlas: Awaited<ReturnType<typeof loadAtlas>>,
  ) {
    this.deck = new Deck(this.choreography, atlas);
    this.lights = new MomentLights(moments, this.choreography, this.deck);
    scene.add(this.deck.root, this.rests.root, this.lights.root, people.root);
    this.picture = createPicture(renderer, scene, this.head.camera);
    this.picture.protect(this.deck.root);
    this.picture.protect(people.root);
  }

  /** Whether cards or lights are under way. Breath, glances and flicker never stop, and do not count. */
  get moving(): boolean {
    return this.choreography.moving || this.lights.shining;
  }

  show(tableau: Tableau, cut: boolean): void {
    this.choreography.show(tableau);
    if (cut) this.cut();
  }

  /** Brings cards and people to rest at once. */
  cut(): void {
    this.choreography.cut();
    this.step();
  }

  shake(card: string): void {
    this.choreography.shake(card);
  }

  setReducedMotion(reduced: boolean): void {
    this.head.eases = !reduced;
    this.lights.reducedMotion = reduced;
    this.club.setReducedMotion(reduced);
    this.people.setReducedMotion(reduced);
  }

  setQuality(quality: Quality): void {
    this.quality = quality;
    this.picture.setBloom(hasBloom(quality));
    this.fit();
  }

  /** Matches the drawing buffer to the canvas's size on the page. */
  fit(): void {
    const canvas = this.renderer.domElement;
    this.width = Math.max(1, canvas.clientWidth);
    this.height = Math.max(1, canvas.clientHeight);
    const ratio = pixelRatio(this.quality, this.width, this.height, window.devicePixelRatio);
    const [width, height] = [Math.round(this.width * ratio), Math.round(this.height * ratio)];
    this.head.fit(this.width, this.height);
    if (width !== canvas.width || height !== canvas.height) this.renderer.setSize(width, height, false);
    this.picture.setSize(width, height);
  }

  /** The viewer's card at a point of the page. */
  cardAt(x: number, y: number): string | null {
    const ray = new Raycaster();
    ray.setFromCamera(new Vector2((2 * x) / this.width - 1, 1 - (2 * y) / this.height), this.head.camera);
    return this.deck.ownCardAt(ray);
  }

  step(): void {
    this.head.step();
    this.choreography.fans[NEAR].withEye.copy(this.head.shift);
    this.choreography.step();
    this.rests.step();
    this.people.step(this.choreography);
    this.club.step();
  }

  /** Poses everything `alpha` of the way from the previous step to the latest, without drawing. */
  pose(alpha: number): void {
    // Without easing the eye jumps between steps, and there may be no next one to bring the fan along.
    if (!this.choreography.fans[NEAR].withEye.equals(this.head.shift)) this.step();
    this.head.draw(alpha);
    this.deck.draw(alpha);
    this.rests.draw(alpha);
    this.lights.draw(alpha);
    this.people.draw(alpha);
    for (let place = 0; place < 4; place++) this.club.setSeated(place, !!this.people.usualHead(place));
    this.club.draw(alpha);
    this.pin();
  }

  /** Puts the HUD's pinned elements over their spots, as the camera now sees them. */
  pin(): void {
    placePins(this.pins, this.choreography, this.people, this.head.camera, this.width, this.height);
  }

  draw(alpha: number): void {
    this.pose(alpha);
    this.picture.render();
  }
}
