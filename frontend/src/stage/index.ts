/** Opens the 3D room. Loaded on demand, so that a browser that cannot show it fetches none of it. */
import { effect, signal } from "@preact/signals";
import { CardSounds } from "../audio/card-sounds";
import { playClip } from "../audio/clips";
import { preferences } from "../browser/preferences";
import { FixedClock } from "../pacing/clock";
import { STEP } from "../pacing/step";
import { PACES } from "../pacing/timing";
import type { TableModel } from "../table/model";
import { type Frames, inRealTime, onChange } from "./frames";
import { backlog } from "./loading/backlog";
import type { Gpu } from "./room/gpu";
import { QUALITIES, QualityLadder } from "./room/quality";
import { createRenderer } from "./room/renderer";
import { Stage } from "./stage";
import { followBrowser, nodWithRemarks, seatCast, showPrices, takeInput } from "./wiring";

/** The rest of the progress bar is for compiling shaders. */
const DOWNLOAD_SHARE = 0.9;
/** The HUD has the line to itself for its fonts, and the first frames the processor. */
const BACKLOG_AFTER_MS = 1000;

export async function openRoom(
  canvas: HTMLCanvasElement,
  table: TableModel,
  query: URLSearchParams,
  gpu: Gpu,
  onProgress: (share: number) => void,
): Promise<void> {
  const scripted = query.get("clock") === "manual";
  if (scripted) backlog.open = false;
  const stage = await Stage.load(createRenderer(canvas, gpu), table.pins.all, table.pacer.moments, (share) =>
    onProgress(share * DOWNLOAD_SHARE),
  );
  const instant = query.get("tempo") === "instant";
  const sounds = new CardSounds(playClip);
  table.pacer.moments.listen((moment) => sounds.mark(moment));
  const clock = new FixedClock(() => {
    table.pacer.step();
    stage.step();
    sounds.advance(STEP * stage.choreography.pace);
  });
  effect(() => {
    stage.choreography.pace = PACES[preferences.value.tempo];
    if (!instant) table.pacer.pace = stage.choreography.pace;
  });

  const ladder = new QualityLadder();
  const measured = signal(ladder.quality);
  const fixed = QUALITIES.find((quality) => quality === query.get("quality"));
  const measure = (ms: number) => {
    if (preferences.peek().quality === "auto" && ladder.measure(ms)) measured.value = ladder.quality;
  };

  let running: Frames | null = null;
  const frames: Frames = { invalidate: () => running?.invalidate(), stir: () => running?.stir() };
  effect(() => {
    const chosen = preferences.value.quality;
    stage.setQuality(fixed ?? (chosen === "auto" ? measured.value : chosen));
    frames.invalidate();
  });
  seatCast(stage, frames, table);
  nodWithRemarks(stage, frames, table);
  showPrices(stage, frames);
  takeInput(stage, frames, table);
  followBrowser(stage, frames, table, instant);

  stage.pose(1);
  // A still room would leave a new pin, such as a remark, off the screen.
  table.pins.made.subscribe(() => stage.pin());
  await stage.picture.warmUp();
  table.drawOn({
    show(tableau, cut) {
      stage.show(tableau, cut);
      sounds.show(tableau, cut);
      frames.stir();
      frames.invalidate();
    },
    shake: (card) => stage.shake(card),
  });

  if (scripted) (await import("./director")).direct(stage, clock, table, sounds);
  else running = instant ? onChange(stage) : inRealTime(stage, clock, measure);
  frames.invalidate();
  setTimeout(() => backlog.clear(frames.invalidate), BACKLOG_AFTER_MS);
}
