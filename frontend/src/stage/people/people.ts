import { Group, type Vector3 } from "three";
import { NEAR, PLACES } from "../../pacing/places";
import type { Choreography } from "../cards/choreography";
import { Beams } from "./beams/beams";
import type { Figure, FigureName } from "./figures";
import { ImportedMotion, type Stretch } from "./idle/imported";
import { COMPOSED, ModelledMotion } from "./idle/modelled";
import { MANNERS } from "./manners";
import { type Actor, prepare, Sitter } from "./sitter";

/** Everyone at the table, and their beams. */
export class People {
  readonly root = new Group();
  private readonly actors = new Map<FigureName, Actor>();
  private readonly beams = new Beams();
  private sitters: readonly (Sitter | null)[] = PLACES.map(() => null);
  private seenCuts: number | null = null;
  private reducedMotion = false;

  /** With `stretches` of imported capture the figures play those, and otherwise the model. */
  constructor(
    figures: ReadonlyMap<FigureName, Figure>,
    private readonly stretches: readonly Stretch[] = [],
    private readonly load?: (name: FigureName) => Promise<Figure>,
  ) {
    for (const [name, figure] of figures) this.admit(name, figure);
    this.root.add(this.beams.root);
  }

  has(name: FigureName): boolean {
    return this.actors.has(name);
  }

  /** Fetches a figure that has not been here yet, so that it can be seated. */
  async invite(name: FigureName): Promise<void> {
    const figure = this.has(name) ? null : await this.load?.(name);
    if (figure && !this.has(name)) this.admit(name, figure);
  }

  private admit(name: FigureName, figure: Figure): void {
    this.actors.set(name, prepare(figure, MANNERS[name]));
    figure.root.visible = false;
    this.root.add(figure.root);
  }

  /** Who sits at each place, from the near one clockwise. Whoever keeps their place is left undisturbed. */
  seat(names: readonly (FigureName | null)[]): void {
    const actors = PLACES.map((place) => {
      const name = names[place];
      if (!name) return null;
      if (names.indexOf(name) !== place) throw new Error(`${name} cannot sit at two places at once`);
      const actor = this.actors.get(name);
      if (!actor) throw new Error(`There is no figure named ${name}`);
      return actor;
    });
    for (const actor of this.actors.values()) {
      if (actor.figure.root.visible && !actors.includes(actor)) actor.figure.release();
      actor.figure.root.visible = actors.includes(actor);
    }
    this.sitters = PLACES.map((place) => {
      const actor = actors[place];
      if (!actor) return null;
      if (this.sitters[place]?.actor === actor) return this.sitters[place];
      this.seenCuts = null;
      const imported = this.stretches.length > 0;
      const idle = imported ? new ImportedMotion(place, this.stretches) : new ModelledMotion(place, COMPOSED);
      return new Sitter(actor, place, idle);
    });
  }

  nod(place: number): void {
    this.sitters[place]?.mien.nodNow();
  }

  usualHead(place: number): Vector3 | undefined {
    return this.sitters[place]?.usualHead;
  }

  /** The near figure is only arms to its owner, and must be whole to any other camera. */
  setFirstPerson(on: boolean): void {
    this.sitters[NEAR]?.actor.figure.setFirstPerson(on);
  }

  /** Advances one STEP. Call it after the choreography's own step. */
  step(choreography: Choreography): void {
    const snap = choreography.cuts !== this.seenCuts;
    this.seenCuts = choreography.cuts;
    for (let place = 0; place < this.sitters.length; place++) {
      this.sitters[place]?.step(choreography, snap, this.reducedMotion);
    }
    this.beams.step(choreography, this.sitters, snap, this.reducedMotion);
  }

  /** Shows the pose `alpha` of the way from the last step but one to the last. */
  draw(alpha: number): void {
    for (let place = 0; place < this.sitters.length; place++) this.sitters[place]?.draw(alpha);
    this.beams.draw(alpha);
  }

  /** Stills sway, breath and the beams' shimmer. What tells the game still moves. */
  setReducedMotion(on: boolean): void {
    this.reducedMotion = on;
  }
}
