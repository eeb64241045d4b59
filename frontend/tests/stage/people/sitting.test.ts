import { MathUtils, Vector3 } from "three";
import { beforeAll, describe, expect, test } from "vitest";
import { FAR, PLACES } from "../../../src/pacing/places";
import type { Tableau } from "../../../src/pacing/tableau";
import { poseInFan } from "../../../src/stage/cards/fan";
import { Pose } from "../../../src/stage/cards/pose";
import type { Figure } from "../../../src/stage/people/figures";
import { ImportedMotion } from "../../../src/stage/people/idle/imported";
import { COMPOSED, ModelledMotion } from "../../../src/stage/people/idle/modelled";
import { CHANNELS, type IdleMotion } from "../../../src/stage/people/idle/motion";
import { CARD, TABLE } from "../../../src/stage/room/layout";
import { PosedHand } from "./posed-hand";
import { holding, showing, wholeHand } from "./scripts";
import { type Cast, loadCast, Table } from "./table";

const PATIENCE = 300_000;
let cast: Cast;
beforeAll(async () => {
  cast = await loadCast();
}, PATIENCE);

const at = (figure: Figure, bone: string) => figure.bones[bone].getWorldPosition(new Vector3());

function settled(change: Partial<Tableau>, turned = 0): Table {
  const table = new Table(cast, showing(change, 2.5), turned);
  while (!table.over) table.step();
  table.draw();
  return table;
}

describe("the grip", { timeout: PATIENCE }, () => {
  test.each([9, 8, 7, 6, 5, 4, 3, 2, 1])(
    "on %i cards: thumb low in front, fingers behind, wrist straight",
    (count) => {
      const table = settled(
        { own: holding(count).own, held: [count, count, count, Math.min(count, 5)] },
        count % 4,
      );
      for (const place of PLACES) {
        const figure = table.figures[place];
        const fan = table.choreography.fans[place];
        const hand = new PosedHand(figure, "l").update();
        const intoFan = fan.inRoom.quaternion.clone().invert();
        const skinOf = (bones: RegExp) =>
          hand.owners.flatMap((owner, vertex) =>
            bones.test(owner)
              ? [
                  new Vector3()
                    .fromArray(hand.points, 3 * vertex)
                    .sub(fan.inRoom.position)
                    .applyQuaternion(intoFan),
                ]
              : [],
          );
        const front = poseInFan(fan.count - 1, fan.count, 0, new Pose()).position.z;
        const thumb = skinOf(/^thumb_03/);
        const thumbGap = Math.min(...thumb.map((point) => point.z)) - front;
        expect(thumbGap).toBeGreaterThan(0);
        expect(thumbGap).toBeLessThan(0.003);
        expect(Math.max(...thumb.map((point) => point.y))).toBeLessThan(0.6 * CARD.height);
        const fingerGap = -Math.max(...skinOf(/^(index|middle|ring|pinky)/).map((point) => point.z));
        expect(fingerGap).toBeGreaterThan(0);
        expect(fingerGap).toBeLessThan(0.003);
        const wrist = at(figure, "hand_l");
        const bend = at(figure, "middle_01_l")
          .sub(wrist)
          .angleTo(wrist.sub(at(figure, "lowerarm_l")));
        expect(MathUtils.radToDeg(bend)).toBeLessThan(20);
      }
    },
  );
});

describe("the players", { timeout: PATIENCE }, () => {
  test("lean in when it is their turn", () => {
    const [idle, toMove] = [null, 2 as const].map((toMove) => at(settled({ toMove }).figures[2], "head").z);
    expect(toMove - idle).toBeGreaterThan(0.06);
  });

  test("turn their eyes to a card before their heads", () => {
    const table = new Table(cast, wholeHand().slice(0, 2000));
    const { head, eye_l } = table.figures[2].bones;
    const yaws: number[][] = [];
    table.play(() =>
      yaws.push([eye_l, head].map((bone) => Math.asin(bone.getWorldDirection(new Vector3()).x))),
    );
    const together = (lag: number) =>
      yaws.slice(20, -20).reduce((sum, [eye], step) => sum + eye * yaws[20 + step + lag][1], 0);
    expect(together(12)).toBeGreaterThan(together(0));
    expect(together(0)).toBeGreaterThan(together(-12));
  });

  test("who are people rest a forearm on the rail, with a bent elbow, in every attitude", () => {
    const table = new Table(cast, showing(holding(8), 70));
    const figure = table.figures[FAR];
    const forearm = new PosedHand(figure, "r");
    const sides: number[] = [];
    while (!table.over) {
      table.step();
      if (table.steps % 120) continue;
      table.draw();
      const { points, owners } = forearm.update();
      const overRail = owners.flatMap((owner, vertex) => {
        const [x, y, z] = points.subarray(3 * vertex);
        return owner.startsWith("lowerarm") && Math.hypot(x, z) < TABLE.radius ? [y - TABLE.railTop] : [];
      });
      expect(Math.min(...overRail)).toBeGreaterThan(0);
      expect(Math.min(...overRail)).toBeLessThan(0.02);
      const [shoulder, elbow, wrist] = ["upperarm_r", "lowerarm_r", "hand_r"].map((bone) => at(figure, bone));
      expect(MathUtils.radToDeg(shoulder.sub(elbow).angleTo(wrist.sub(elbow)))).toBeLessThan(115);
      sides.push(-at(figure, "neck_01").x);
    }
    expect(Math.min(...sides)).toBeGreaterThan(0.01);
    expect(Math.max(...sides) - Math.min(...sides)).toBeGreaterThan(0.02);
  });

  test("sit still under reduced motion", () => {
    const [lively, reduced] = [false, true].map((on) => {
      const table = new Table(cast, showing({}, 8));
      table.people.setReducedMotion(on);
      const pitches: number[] = [];
      table.play(() => table.steps > 90 && pitches.push(table.figures[2].bones.spine_01.rotation.x));
      return Math.max(...pitches) - Math.min(...pitches);
    });
    expect(lively).toBeGreaterThan(0.003);
    expect(reduced).toBeLessThan(0.0001);
  });

  test("leave an empty place empty, and cannot sit twice", () => {
    const { people, figures } = cast;
    people.seat(["cheng-yi", null, "guest", null]);
    expect([...figures].filter(([, figure]) => figure.root.visible).map(([name]) => name)).toEqual([
      "guest",
      "cheng-yi",
    ]);
    expect(() => people.seat(["guest", null, "guest", null])).toThrow("guest cannot sit at two places");
  });
});

describe("idle motion", { timeout: PATIENCE }, () => {
  const leanOver = (motion: IdleMotion, steps: number) =>
    Array.from({ length: steps }, () => {
      motion.step();
      return motion.turns[0];
    });

  test("from the model is seeded and does not come round again in ten minutes", () => {
    const steps = leanOver(new ModelledMotion(3, COMPOSED), 36_000);
    expect(leanOver(new ModelledMotion(3, COMPOSED), 600)).toEqual(steps.slice(0, 600));
    const lean = steps.filter((_, step) => step % 15 === 0);
    const likeness = (lag: number) =>
      lean.slice(0, 1200).reduce((sum, value, index) => sum + value * lean[index + lag], 0);
    const echoes = Array.from({ length: 1080 }, (_, lag) => likeness(lag + 120) / likeness(0));
    expect(Math.max(...echoes)).toBeLessThan(0.6);
  });

  const frameLeaning = (milliradians: number) => [milliradians, ...Array(CHANNELS - 1).fill(0)];

  test("from imported clips fades from one into another", () => {
    const stretches = [200, -200].map((lean) => Array(30).fill(frameLeaning(lean)));
    const lean = leanOver(new ImportedMotion(1, stretches), 3000);
    expect(Math.max(...lean)).toBeCloseTo(0.2);
    expect(Math.min(...lean)).toBeCloseTo(-0.2);
    expect(Math.max(...lean.slice(1).map((value, step) => Math.abs(value - lean[step])))).toBeLessThan(0.012);
  });

  test("from an imported clip moves every figure", async () => {
    const stretch = [...Array(40).fill(frameLeaning(80)), ...Array(40).fill(frameLeaning(-80))];
    const table = new Table(await loadCast([stretch]), showing({}, 14));
    const leans = table.figures.map((): number[] => []);
    table.play(() => {
      for (const place of PLACES) leans[place].push(table.figures[place].bones.spine_02.rotation.x);
    });
    // Half of the clip's 0.16 radians falls to this bone, less what a figure's manner and limits take.
    for (const lean of leans) expect(Math.max(...lean) - Math.min(...lean)).toBeCloseTo(0.06, 1);
  });
});
