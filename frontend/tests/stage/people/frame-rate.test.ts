import { createHash } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { FixedClock } from "../../../src/pacing/clock";
import { STEP } from "../../../src/pacing/step";
import { Random } from "../../../src/stage/people/random";
import { wholeHand } from "./scripts";
import { type Cast, loadCast, Table } from "./table";

const PATIENCE = 300_000;
/** Poses are compared at every so many steps; between those, only the frames themselves draw. */
const COMPARED_EVERY = 7;
const script = wholeHand();

let cast: Cast;
let reference: string[];
beforeAll(async () => {
  cast = await loadCast();
  reference = posesAt(() => 1 / 60);
}, PATIENCE);

/** All that decides where the meshes' vertices are: every bone and every morph. */
function fingerprint(table: Table): string {
  table.people.draw(1);
  const numbers = table.figures.flatMap((figure) => [
    ...Object.values(figure.bones).flatMap((bone) => [...bone.quaternion, ...bone.position]),
    ...figure.meshes.flatMap((mesh) => mesh.morphTargetInfluences ?? []),
  ]);
  return createHash("sha1").update(Float64Array.from(numbers)).digest("hex");
}

function posesAt(frameSeconds: () => number, onFrame = (_: Table) => {}, steps = script.length): string[] {
  const table = new Table(cast, script.slice(0, steps));
  const poses: string[] = [];
  const clock = new FixedClock(() => {
    if (table.over) return;
    table.step();
    if (table.steps % COMPARED_EVERY === 0) poses.push(fingerprint(table));
  });
  while (!table.over) {
    clock.advance(frameSeconds());
    table.people.draw(clock.alpha);
    onFrame(table);
  }
  return poses;
}

describe("the pose at a given step", { timeout: PATIENCE }, () => {
  const random = new Random(5);

  test.each([
    ["30", () => 1 / 30],
    ["144", () => 1 / 144],
    ["an uneven number of", () => random.between(0.002, 0.07)],
  ])("is the same at %s frames a second as at 60", (_, frameSeconds) => {
    expect(new Set(reference).size).toBe(reference.length);
    expect(posesAt(frameSeconds)).toEqual(reference);
  });

  test("would differ if anything advanced by the frame", () => {
    const byFrame = (table: Table) => table.people.step(table.choreography);
    expect(posesAt(() => 1 / 144, byFrame, 70)).not.toEqual(posesAt(() => 1 / 60, byFrame, 70));
  });
});

test("a frame between two steps shows a pose between them", () => {
  const table = new Table(cast, script);
  while (table.choreography.tableau.held[1] === 0) table.step();
  for (let time = 0; time < 0.3; time += STEP) table.step();
  const hand = table.figures[1].bones.hand_l;
  const [before, halfway, after] = [0, 0.5, 1].map((alpha) => {
    table.draw(alpha);
    return hand.getWorldPosition(hand.position.clone());
  });
  expect(before.distanceTo(after)).toBeGreaterThan(0.002);
  expect(halfway.distanceTo(before.lerp(after, 0.5))).toBeLessThan(0.0002);
});
