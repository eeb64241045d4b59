import type { Update } from "../../src/net/messages";
import { Pacer } from "../../src/pacing/pacer";
import type { Shown } from "../../src/pacing/shown";
import updates from "./rehearsal.json";

/** A real draw and hand, as the server sends them to seat 0. Made by scripts/rehearsal.py. */
export const UPDATES = updates as unknown as Update[];

const WINDOW_STEPS = 45;
const OWN_TURN_STEPS = 40;

/** What the real pacer shows at every step of that hand, for a viewer who answers after a moment. */
export function recordedHand(pace = 1): Shown[] {
  const steps: Shown[] = [];
  let shown!: Shown;
  const pacer = new Pacer((next) => {
    shown = next;
  });
  pacer.pace = pace;
  const run = (count: number) => {
    for (let step = 0; step < count; step++) {
      pacer.step();
      steps.push(shown);
    }
  };
  for (const update of UPDATES) {
    pacer.receive(update);
    while (shown.seq !== update.seq || shown.window) {
      run(shown.window ? WINDOW_STEPS : 1);
      if (shown.window && !pacer.proceed()) break;
    }
    if (update.view.turn === update.view.seat) run(OWN_TURN_STEPS);
  }
  return steps;
}
