import { effect } from "@preact/signals";
import type { CardSounds } from "../audio/card-sounds";
import { preferences } from "../browser/preferences";
import { FixedClock } from "../pacing/clock";
import { STEP } from "../pacing/step";
import { PACES } from "../pacing/timing";
import type { TableModel } from "../table/model";
import type { FlatTableTop } from "./table-top";

/** The style sheet animates; this clock only says when. So it need not run for every frame. */
const TICK_MS = 25;
const LONGEST_TICK_MS = 1000;

/** Shows the table on `top` and lets its time pass, until the returned function is called. */
export function run(table: TableModel, top: FlatTableTop, sounds?: CardSounds): () => void {
  const { pacer } = table;
  const catchUp = () => pacer.catchUp();
  document.addEventListener("visibilitychange", catchUp);
  const stops = [
    () => document.removeEventListener("visibilitychange", catchUp),
    table.drawOn({
      show(tableau, cut) {
        top.show(tableau, cut);
        sounds?.show(tableau, cut);
      },
      shake: (card) => top.shake(card),
    }),
    pacer.moments.listen((moment) => sounds?.mark(moment)),
  ];
  if (pacer.pace !== Infinity) {
    const followTempo = () => {
      pacer.pace = PACES[preferences.value.tempo];
    };
    const step = () => {
      pacer.step();
      top.advance(STEP * pacer.pace);
      sounds?.advance(STEP * pacer.pace);
    };
    stops.push(effect(followTempo), tick(new FixedClock(step)));
  }
  return () => {
    for (const stop of stops) stop();
  };
}

function tick(clock: FixedClock): () => void {
  let previous = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    clock.advance(Math.min(now - previous, LONGEST_TICK_MS) / 1000);
    previous = now;
  }, TICK_MS);
  return () => clearInterval(timer);
}
