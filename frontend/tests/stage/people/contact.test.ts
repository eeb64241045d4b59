import { beforeAll, describe, expect, test } from "vitest";
import { FAR, NEAR, PLACES } from "../../../src/pacing/places";
import { FIGURE_NAMES } from "../../../src/stage/people/figures";
import { ContactCheck, JumpCheck } from "./checks";
import {
  betweenHands,
  dealAndThrowIn,
  FASTEST_PACE,
  holding,
  showing,
  twoHandedOpening,
  wholeHand,
} from "./scripts";
import { type Cast, loadCast, Table } from "./table";

const PATIENCE = 300_000;
let cast: Cast;
beforeAll(async () => {
  cast = await loadCast();
}, PATIENCE);

/** The first few faults, with `meddle` called before each step is looked at. */
function faultsOf(table: Table, meddle = () => {}): string[] {
  const [contact, jumps] = [new ContactCheck(table), new JumpCheck(table)];
  table.play(() => {
    meddle();
    contact.look();
    jumps.look();
  });
  return [...contact.faults.slice(0, 12), ...jumps.faults.slice(0, 12)];
}

describe("no hand enters a card or the table, and no joint jumps", { timeout: PATIENCE }, () => {
  test("at any step of a recorded hand", () => {
    const script = wholeHand();
    expect(script.some((tableau) => tableau.dealer !== null)).toBe(true);
    expect(script.some((tableau) => tableau.won.reduce((sum, each) => sum + each) === 32)).toBe(true);
    expect(faultsOf(new Table(cast, script))).toEqual([]);
  });

  test("when tricks, the sum and the shuffle overlap at the fastest tempo", () => {
    const script = betweenHands(FASTEST_PACE);
    expect(script.some((tableau) => tableau.holdsDeal)).toBe(true);
    const table = new Table(cast, script, 0, FASTEST_PACE);
    table.choreography.show(script[0]);
    table.choreography.cut();
    expect(faultsOf(table)).toEqual([]);
  });

  test.each(PLACES)("when the figures move on %i places and deal at the fastest tempo", (turned) => {
    // Every figure deals once, and every place.
    const dealer = ([0, 3, 1, 2] as const)[turned];
    const script = dealAndThrowIn(dealer, FASTEST_PACE);
    expect(faultsOf(new Table(cast, script, turned, FASTEST_PACE))).toEqual([]);
  });

  describe("with friends' figures", () => {
    const guests = FIGURE_NAMES.filter((name) => !/^(cheng|tesla)/.test(name));
    let friends: Cast;
    beforeAll(async () => {
      friends = await loadCast([], guests);
    }, PATIENCE);

    // Each sits at every place, and every place deals.
    test.each(guests.map((_, turned) => turned))("moved on %i places", (turned) => {
      const script = dealAndThrowIn(([0, 2, 0, 2, 1, 3] as const)[turned], FASTEST_PACE);
      expect(faultsOf(new Table(friends, script, turned, FASTEST_PACE))).toEqual([]);
    });
  });

  test.each([NEAR, FAR] as const)("when place %i deals Klaberjass and swaps the seven", (dealer) => {
    const table = new Table(cast, twoHandedOpening(dealer, FASTEST_PACE), 0, FASTEST_PACE);
    expect(faultsOf(table)).toEqual([]);
  });
});

describe("the checks notice", { timeout: PATIENCE }, () => {
  function meddled(meddle: (table: Table) => void): string {
    const table = new Table(cast, showing(holding(8), 2.2));
    const sabotage = () => {
      if (table.steps < 125) return;
      meddle(table);
      table.people.root.updateMatrixWorld(true);
    };
    return faultsOf(table, sabotage).join("\n");
  }

  test("nothing when nothing is wrong", () => {
    expect(meddled(() => {})).toBe("");
  });

  test("a card three millimetres nearer to the fingers", () => {
    const faults = meddled(({ choreography }) => {
      for (const body of choreography.bodies) if (body.place === 0) body.pose.position.z -= 0.003;
    });
    expect(faults).toMatch(/place 0: (index|middle|ring)_0\d_l is in a fan card/);
  });

  test("a hand that sinks four millimetres", () => {
    const faults = meddled((table) => {
      table.figures[2].root.position.y = -0.004;
    });
    expect(faults).toMatch(/place 2: \w+_r is in the table/);
  });

  test("a finger that jumps five degrees", () => {
    const faults = meddled((table) => table.figures[1].bones.ring_02_r.rotateX(0.087));
    expect(faults).toMatch(/step 125, place 1: ring_02_r degreesChange/);
  });
});
