/** Opens the flat table as the page's own: the room's paced state, shown without WebGL. */
import { render } from "preact";
import { CardSounds } from "../audio/card-sounds";
import { playClip } from "../audio/clips";
import { DECK } from "../deck/codes";
import { lightPictureOf } from "../deck/pictures";
import type { TableModel } from "../table/model";
import { FlatTable } from "./table";

export function openFlatTable(host: HTMLElement, table: TableModel): void {
  // Without beams there is nothing to hum.
  const sounds = new CardSounds((cue) => cue.sound !== "beam" && playClip(cue));
  render(<FlatTable table={table} sounds={sounds} />, host);
  if (table.pacer.pace !== Infinity) void fetchDeck();
}

/** One at a time, behind whatever the table needs now, so that no card is blank when it is turned up. */
async function fetchDeck(): Promise<void> {
  for (const code of DECK) {
    await new Promise((settled) => {
      Object.assign(new Image(), { onload: settled, onerror: settled, src: lightPictureOf(code) });
    });
  }
}
