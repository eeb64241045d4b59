/** Watchers that look at every step of a table and list what is wrong. */
import { type Bone, MathUtils, type Quaternion, Vector3 } from "three";
import { PosedHand } from "./posed-hand";
import type { Table } from "./table";

export class ContactCheck {
  readonly faults: string[] = [];
  private readonly hands: PosedHand[];

  constructor(private readonly table: Table) {
    this.hands = table.figures.flatMap((figure) => [new PosedHand(figure, "l"), new PosedHand(figure, "r")]);
  }

  look(): void {
    const { steps, choreography } = this.table;
    this.hands.forEach((hand, number) => {
      const report = (bone: string, where: string) =>
        this.faults.push(`step ${steps}, place ${number >> 1}: ${bone} is in ${where}`);
      const sunk = hand.update().inTable();
      if (sunk) report(sunk, "the table");
      for (const body of choreography.bodies) {
        const bone = hand.throughCard(body.pose);
        if (bone) report(bone, `a ${body.flying ? "flying " : ""}${body.zone} card`);
      }
    });
  }
}

/**
 * What a joint may do in one step of 1/60 s. A speed limit alone would let a small jump through, so the
 * change of speed is limited too.
 */
const LIMITS = { degrees: 9, degreesChange: 3, metres: 0.025, metresChange: 0.008 };

export class JumpCheck {
  readonly faults: string[] = [];
  readonly worst = { degrees: 0, degreesChange: 0, metres: 0, metresChange: 0 };
  private readonly tracks: { bone: Bone; place: number; turns: Quaternion[]; positions: Vector3[] }[];

  constructor(private readonly table: Table) {
    // Eyes do jump.
    this.tracks = table.figures.flatMap((figure, place) =>
      Object.values(figure.bones)
        .filter((bone) => !bone.name.startsWith("eye"))
        .map((bone) => ({ bone, place, turns: [], positions: [] })),
    );
  }

  look(): void {
    for (const { bone, place, turns, positions } of this.tracks) {
      turns.unshift(bone.quaternion.clone());
      positions.unshift(new Vector3().setFromMatrixPosition(bone.matrixWorld));
      if (turns.length < 3) continue;
      const coasted = turns[1].clone().multiply(turns[2].invert()).multiply(turns[1]);
      const measured = {
        degrees: MathUtils.radToDeg(turns[0].angleTo(turns[1])),
        degreesChange: MathUtils.radToDeg(turns[0].angleTo(coasted)),
        metres: positions[0].distanceTo(positions[1]),
        metresChange: positions[0].distanceTo(positions[2].lerp(positions[1], 2)),
      };
      turns.length = positions.length = 2;
      for (const what of ["degrees", "degreesChange", "metres", "metresChange"] as const) {
        this.worst[what] = Math.max(this.worst[what], measured[what]);
        if (measured[what] <= LIMITS[what]) continue;
        this.faults.push(`step ${this.table.steps}, place ${place}: ${bone.name} ${what} ${measured[what]}`);
      }
    }
  }
}
