import { beforeAll, describe, expect, test } from "vitest";
import { FAR, LEFT, NEAR, PLACES, RIGHT } from "../../../src/pacing/places";
import type { Tableau } from "../../../src/pacing/tableau";
import { goodCardBy, type InTheOpen } from "../../../src/stage/people/cues/good-card";
import { showing } from "./scripts";
import { type Cast, loadCast, Table } from "./table";

describe("a good card", () => {
  /** The cards by place with "-" for none, before the viewer plays `card`. Hearts are trumps. */
  function judged(cards: string, had: InTheOpen["winning"], card: string, has: InTheOpen["winning"]) {
    const laid = cards.split(" ").map((each) => (each === "-" ? null : each));
    const after = { laid: [card, ...laid.slice(1)], winning: has, trump: "H" };
    return goodCardBy({ laid, winning: had, trump: "H" }, after) === NEAR;
  }

  test.each([
    ["takes a ten with the ace", true, "- - - TS", RIGHT, "AS", NEAR],
    ["trumps an ace", true, "- - 7S AS", RIGHT, "7H", NEAR],
    ["adds a ten to the partner's trick, last", true, "- 7S AS 8S", FAR, "TS", FAR],
    ["takes a ten in the game for two", true, "- - TS -", FAR, "AS", NEAR],
    ["risks a ten with an opponent still to play", false, "- - AS 8S", FAR, "TS", FAR],
    ["gives a ten to the opponents", false, "- AS 7S 8S", LEFT, "TS", LEFT],
    ["gives a ten away in the game for two", false, "- - AS -", FAR, "TS", FAR],
    ["trumps the partner's ace", false, "- 7S AS 8S", FAR, "7H", NEAR],
    ["takes a trick of nothing", false, "- 7S 8S 9S", RIGHT, "JH", NEAR],
    ["leads an ace", false, "- - - -", null, "AS", NEAR],
  ] as const)("%s: %s", (_, good, cards, had, card, has) => {
    expect(judged(cards, had, card, has)).toBe(good);
  });
});

const PATIENCE = 300_000;
let cast: Cast;
beforeAll(async () => {
  cast = await loadCast();
}, PATIENCE);

/** The right-hand opponent has led a ten. The viewer answers it, and then it is the next two players' turn. */
function trick(card: string, hidden: Partial<Tableau> & { own: string[] }): Tableau[] {
  const before = { ...hidden, trump: "H", held: [4, 4, 4, 3], laid: [null, null, null, "TS"] };
  const winning = card === "AS" ? NEAR : RIGHT;
  const after = {
    ...before,
    playable: null,
    held: [3, 4, 4, 3],
    laid: [card, null, null, "TS"],
    winning,
  } as const;
  return [
    showing({ ...before, own: [card, ...hidden.own], winning: RIGHT, toMove: NEAR }, 2),
    showing({ ...after, toMove: LEFT }, 4),
    showing({ ...after, toMove: FAR }, 2),
  ].flat();
}

/** For every step and place: what the face is told to show, and every bone's turn. */
function watched(script: Tableau[]) {
  const table = new Table(cast, script);
  const faces = PLACES.map(() => ({ smile: 0, thought: 0 }));
  table.figures.forEach((figure, place) => {
    figure.setExpression = (smile, thought) => Object.assign(faces[place], { smile, thought });
  });
  const steps: { smile: number; thought: number; turns: number[]; looksAtViewer: boolean }[][] = [];
  table.play(() =>
    steps.push(
      table.figures.map(({ bones }, place) => ({
        ...faces[place],
        turns: Object.values(bones).flatMap((bone) => [...bone.quaternion]),
        looksAtViewer: bones.eye_l.getWorldDirection(bones.eye_l.position.clone()).y > -0.1,
      })),
    ),
  );
  return steps;
}

describe("a face", { timeout: PATIENCE }, () => {
  const poor = { own: ["7C", "8C", "9D"] };
  const afterSeconds = (seconds: number) => 120 + 60 * seconds;

  test("glances and smiles for the partner's good card, briefly, and for no other", () => {
    const [good, weak] = ["AS", "7S"].map((card) => watched(trick(card, poor)));
    const [partner, opponent] = [FAR, RIGHT].map((place) => good[afterSeconds(1.5)][place]);
    expect(partner.smile).toBeGreaterThan(0.9);
    expect(partner.looksAtViewer).toBe(true);
    expect([opponent.smile, opponent.thought > 0.5]).toEqual([0, true]);
    expect(good[afterSeconds(3.9)][FAR].smile).toBeLessThan(0.01);
    expect(Math.max(...weak.flat().map(({ smile }) => smile))).toBe(0);
  });

  test("thinks on its own turn only", () => {
    const steps = watched(trick("7S", poor));
    const thinking = (seconds: number) =>
      PLACES.filter((place) => steps[afterSeconds(seconds)][place].thought > 0.5);
    expect([thinking(3), thinking(5.5)]).toEqual([[LEFT], [FAR]]);
  });

  test("and its body are exactly alike whatever is in anyone's hand", () => {
    const rich = { own: ["JH", "9H", "KS"], playable: ["AS", "KS"] };
    const [one, other] = [{ ...poor, playable: ["AS"] }, rich].map((hidden) =>
      watched(trick("AS", hidden)).map((figures) => figures.slice(1)),
    );
    expect(one.findIndex((step, number) => JSON.stringify(step) !== JSON.stringify(other[number]))).toBe(-1);
  });
});
