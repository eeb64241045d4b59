import { expect, test } from "vitest";
import { CardSounds } from "../../src/audio/card-sounds";
import { cuesOf } from "../../src/audio/cues";
import { STEP } from "../../src/pacing/step";
import { EMPTY_TABLEAU } from "../../src/pacing/tableau";
import { PACES } from "../../src/pacing/timing";
import { Choreography } from "../../src/stage/cards/choreography";
import { recordedHand } from "../support/recorded-hand";

/** Each sound of a real hand, with the steps at which a card came down on a rest. */
function listen(pace: number, cut: boolean) {
  const heard: { sound: string; step: number }[] = [];
  const landings: number[] = [];
  const cards = Object.assign(new Choreography(), { pace });
  const steps = recordedHand(pace);
  let step = 0;
  const sounds = new CardSounds(({ sound }) => heard.push({ sound, step }));
  for (; step < steps.length; step++) {
    const { tableau } = steps[step];
    if (tableau !== cards.tableau) {
      cards.show(tableau);
      sounds.show(tableau, cut);
    }
    const arriving = cards.bodies.filter((body) => body.zone === "laid" && body.flying);
    cards.step();
    sounds.advance(STEP * pace);
    if (arriving.some((body) => !body.flying)) landings.push(step);
  }
  return { heard, landings };
}

test.each([1, PACES.quick])("at pace %d the deal is heard, and every card as it lands", (pace) => {
  const { heard, landings } = listen(pace, false);
  const stepsOf = (sound: string) => heard.filter((each) => each.sound === sound).map((each) => each.step);
  expect([stepsOf("shuffle").length, stepsOf("deal").length]).toEqual([1, 12 + 1]);
  expect(landings.length).toBeGreaterThan(32);
  expect(stepsOf("beam").length).toBe(landings.length + 8);
  for (const landing of landings)
    expect(stepsOf("card").some((step) => Math.abs(step - landing) <= 1)).toBe(true);
});

test("cuts are silent", () => {
  expect(listen(1, true).heard).toEqual([]);
});

test("a catch-up drops the sounds still to come", () => {
  const heard: string[] = [];
  const sounds = new CardSounds(({ sound }) => heard.push(sound));
  sounds.show({ ...EMPTY_TABLEAU, dealer: 1 }, false);
  sounds.advance(2);
  sounds.show(EMPTY_TABLEAU, true);
  sounds.advance(60);
  expect(heard).toEqual(["card", "shuffle"]);
});

test("Klaberjass deals four packets", () => {
  const cues = cuesOf(EMPTY_TABLEAU, { ...EMPTY_TABLEAU, dealer: 2, stock: { turned: null, bottom: null } });
  expect(cues.filter((cue) => cue.sound === "deal")).toHaveLength(4);
});
