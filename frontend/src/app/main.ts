/** Decides between the room, the flat table and the notice, and fetches only that one. */

import { rememberPreferences } from "../browser/preferences";
import { chosenView, type View, view } from "../browser/view";
import type { Scenery } from "./club";
import { drawsInSoftware, thisDevice } from "./device/device";
import { showNotice } from "./device/notice";
import { obstacleOf } from "./device/obstacle";
import { prepareForOffline } from "./home-screen";

const query = new URLSearchParams(location.search);
const stage = document.getElementById("stage") as HTMLCanvasElement;

async function room(renderer: string): Promise<Scenery> {
  const { openRoom } = await import("../stage");
  return (table, onProgress) =>
    openRoom(stage, table, query, drawsInSoftware(renderer) ? "software" : "hardware", onProgress);
}

async function flatTable(): Promise<Scenery> {
  const host = document.createElement("div");
  stage.replaceWith(host);
  const { openFlatTable } = await import("../flat");
  return (table) => openFlatTable(host, table);
}

async function enter(shownAs: View, scenery: Promise<Scenery>): Promise<void> {
  view.value = shownAs;
  document.body.classList.add(shownAs);
  await (await import("./club")).openClub(query, scenery);
}

async function start(): Promise<void> {
  rememberPreferences();
  prepareForOffline();
  const chosen = chosenView();
  if (chosen === "flat") return enter("flat", flatTable());
  const device = thisDevice();
  const mayTry = device.renderer !== null && !device.outdated;
  const insists = mayTry && (chosen === "room" || query.has("quality"));
  const obstacle = insists ? null : await obstacleOf(device);
  if (obstacle) showNotice(obstacle, mayTry);
  else await enter("room", room(device.renderer as string));
}

void start();
