/** Cards and people as the stage runs them, without a renderer. */
import { readFileSync } from "node:fs";
import { PLACES } from "../../../src/pacing/places";
import type { Tableau } from "../../../src/pacing/tableau";
import { Choreography } from "../../../src/stage/cards/choreography";
import {
  buildFigure,
  FIGURE_FILES,
  type Figure,
  type FigureName,
  HOUSE_CAST,
} from "../../../src/stage/people/figures";
import type { Stretch } from "../../../src/stage/people/idle/imported";
import { People } from "../../../src/stage/people/people";

export interface Cast {
  figures: Map<FigureName, Figure>;
  people: People;
}

export async function loadCast(
  stretches: Stretch[] = [],
  names: readonly FigureName[] = HOUSE_CAST,
): Promise<Cast> {
  const figures = new Map<FigureName, Figure>();
  for (const name of names) {
    const file = readFileSync(
      new URL(`../../../../assets/built/figures/${FIGURE_FILES[name]}`, import.meta.url),
    );
    figures.set(name, await buildFigure(name, new Uint8Array(file).buffer));
  }
  return { figures, people: new People(figures, stretches) };
}

export class Table {
  readonly choreography = new Choreography();
  readonly people: People;
  /** By place. */
  readonly figures: Figure[];
  steps = 0;

  /** `script` has a tableau for every step; `turned` moves every figure on by that many places. */
  constructor(
    cast: Cast,
    private readonly script: readonly Tableau[],
    turned = 0,
    pace = 1,
  ) {
    const all = [...cast.figures.keys()];
    const names = PLACES.map((place) => all[(place + all.length - turned) % all.length]);
    this.figures = names.map((name) => cast.figures.get(name) as Figure);
    this.choreography.pace = pace;
    this.people = cast.people;
    this.people.setReducedMotion(false);
    this.people.seat([]);
    this.people.seat(names);
    this.people.step(this.choreography);
  }

  get over(): boolean {
    return this.steps >= this.script.length;
  }

  step(): void {
    const tableau = this.script[this.steps];
    if (tableau && tableau !== this.choreography.tableau) this.choreography.show(tableau);
    this.choreography.step();
    this.people.step(this.choreography);
    this.steps++;
  }

  draw(alpha = 1): void {
    this.people.draw(alpha);
    this.people.root.updateMatrixWorld(true);
  }

  /** Steps and draws to the end, calling `look` at every step. */
  play(look: () => void): void {
    while (!this.over) {
      this.step();
      this.draw();
      look();
    }
  }
}
