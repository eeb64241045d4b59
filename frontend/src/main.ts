/** Decides what the visitor is shown, and fetches only that. */
import type { Scenery } from "./club";
import { findGpu } from "./room/gpu";
import { rememberPreferences } from "./state/preferences";
import { loading } from "./state/signals";
import { view } from "./state/view";

const query = new URLSearchParams(location.search);
const stage = document.getElementById("stage") as HTMLCanvasElement;

async function room(): Promise<Scenery> {
  const gpu = findGpu();
  if (gpu === "none") {
    loading.value = "no-webgl";
    return new Promise(() => {});
  }
  const { openRoom } = await import("./room");
  return (session) => openRoom(stage, session, query, gpu);
}

async function flatTable(): Promise<Scenery> {
  const host = document.createElement("div");
  stage.replaceWith(host);
  const { openFlatTable } = await import("./flat");
  return (session) => openFlatTable(host, session);
}

rememberPreferences();
if (query.get("view") === "flat") view.value = "flat";
document.body.classList.add(view.value);
const scenery = view.value === "flat" ? flatTable() : room();
void import("./club").then(({ openClub }) => openClub(query, scenery));
