import { render } from "preact";
import { startAudio } from "./audio";
import { Hud } from "./hud/hud";
import { startLanguage } from "./i18n";
import { findGpu } from "./room/gpu";
import { Session } from "./session";
import { GAME_PATHS, gameKind } from "./state/game-kind";
import { followMe } from "./state/me";
import { rememberPreferences } from "./state/preferences";
import { loading } from "./state/signals";

const query = new URLSearchParams(location.search);
const canvas = document.getElementById("stage") as HTMLCanvasElement;
if (location.pathname.endsWith(`/${GAME_PATHS.klaberjass}`)) gameKind.value = "klaberjass";
const session = new Session();
if (query.get("tempo") === "instant") session.pacer.pace = Infinity;
document.body.classList.toggle("still", session.pacer.pace === Infinity || query.get("clock") === "manual");

rememberPreferences();
startAudio();
await Promise.all([startLanguage(), followMe()]);
render(<Hud session={session} />, document.getElementById("hud") as HTMLElement);

const gpu = findGpu();
if (gpu !== "none") {
  if (query.get("clock") !== "manual") session.connect();
  import("./room")
    .then(({ openRoom }) => openRoom(canvas, session, query, gpu))
    .then(
      () => {
        loading.value = "done";
      },
      (error: unknown) => {
        loading.value = "failed";
        reportError(error);
      },
    );
} else {
  loading.value = "no-webgl";
}
