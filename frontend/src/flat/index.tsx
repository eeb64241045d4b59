/** Opens the flat table: the room's paced state, shown without WebGL. */
import { effect } from "@preact/signals";
import { render } from "preact";
import { CardSounds } from "../audio/card-sounds";
import { playClip } from "../audio/clips";
import { preferences } from "../browser/preferences";
import { DECK } from "../deck/codes";
import { lightPictureOf } from "../deck/pictures";
import { FixedClock } from "../pacing/clock";
import { STEP } from "../pacing/step";
import { PACES } from "../pacing/timing";
import type { Session } from "../table/model";
import { shown } from "../table/signals";
import { Table } from "./table";
import { FlatTableTop } from "./table-top";

/** The style sheet animates; this clock only says when. So it need not run for every frame. */
const TICK_MS = 40;
const LONGEST_TICK_MS = 1000;

export function openFlatTable(host: HTMLElement, session: Session): void {
  const top = new FlatTableTop();
  // Without beams there is nothing to hum.
  const sounds = new CardSounds((cue) => cue.sound !== "beam" && playClip(cue));
  session.tableTop = {
    show(tableau, cut) {
      top.show(tableau, cut);
      sounds.show(tableau, cut);
    },
    shake: (card) => top.shake(card),
  };
  session.tableTop.show(shown.value.tableau, true);
  render(<Table top={top} session={session} />, host);
  document.addEventListener("visibilitychange", () => session.pacer.catchUp());
  if (session.pacer.pace === Infinity) return;

  effect(() => {
    session.pacer.pace = PACES[preferences.value.tempo];
    host.style.setProperty("--pace", String(session.pacer.pace));
  });
  run(
    new FixedClock(() => {
      session.pacer.step();
      top.advance(STEP * session.pacer.pace);
      sounds.advance(STEP * session.pacer.pace);
    }),
  );
  void fetchDeck();
}

function run(clock: FixedClock): void {
  let previous = performance.now();
  setInterval(() => {
    const now = performance.now();
    clock.advance(Math.min(now - previous, LONGEST_TICK_MS) / 1000);
    previous = now;
  }, TICK_MS);
}

/** One at a time, behind whatever the table needs now, so that no card is blank when it is turned up. */
async function fetchDeck(): Promise<void> {
  for (const code of DECK) {
    await new Promise((settled) => {
      Object.assign(new Image(), { onload: settled, onerror: settled, src: lightPictureOf(code) });
    });
  }
}
