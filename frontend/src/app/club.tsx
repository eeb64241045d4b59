/** Starts the session and the HUD, in front of the room or the flat table. */
import { render } from "preact";
import { startAudio } from "../audio";
import { Hud } from "../hud/hud";
import { startLanguage } from "../i18n";
import { followMe } from "../table/me";
import { Session } from "../table/model";
import { loading } from "../table/signals";

/** Gives the session its table top. */
export type Scenery = (session: Session) => void | Promise<void>;

export async function openClub(query: URLSearchParams, scenery: Promise<Scenery>): Promise<void> {
  const session = new Session();
  if (query.get("tempo") === "instant") session.pacer.pace = Infinity;
  document.body.classList.toggle("still", session.pacer.pace === Infinity || query.get("clock") === "manual");

  startAudio();
  await Promise.all([startLanguage(), followMe()]);
  render(<Hud session={session} />, document.getElementById("hud") as HTMLElement);

  if (query.get("clock") !== "manual") session.connect();
  try {
    await (await scenery)(session);
    loading.value = "done";
  } catch (error) {
    loading.value = "failed";
    reportError(error);
  }
}
