/** When the stage is drawn. Nothing is drawn in a hidden tab or without a WebGL context. */
import type { FixedClock } from "../../pacing/clock";
import type { Stage } from "../stage";
import { FrameRate } from "./rate";

export interface Frames {
  /** Something has changed that a still picture would not show by itself. */
  invalidate(): void;
  /** Something has begun to move. */
  stir(): void;
}

/** A longer gap than this is a stall, not time that the room should make up for. */
const LONGEST_FRAME_MS = 1000;
const SLOW_FRAME_MS = 150;

const canDraw = (stage: Stage) => !document.hidden && !stage.renderer.getContext().isContextLost();

/** `measure` is told only of frames that follow each other at the full rate. */
export function inRealTime(stage: Stage, clock: FixedClock, measure: (ms: number) => void): Frames {
  const rate = new FrameRate();
  let previous = Number.NaN;
  const frame = (now: number) => {
    requestAnimationFrame(frame);
    const ms = now - previous;
    previous = now;
    if (Number.isNaN(ms)) return;
    clock.advance(Math.min(ms, LONGEST_FRAME_MS) / 1000);
    if (stage.moving) rate.stir();
    if (!canDraw(stage) || !rate.draws(Math.min(ms, LONGEST_FRAME_MS))) return;
    if (rate.unbroken) measure(ms);
    stage.draw(clock.alpha);
  };
  document.addEventListener("visibilitychange", () => {
    previous = Number.NaN;
  });
  requestAnimationFrame(frame);
  return { invalidate: () => rate.hasten(), stir: () => rate.stir() };
}

/** For `?tempo=instant`: a still after each change. A slow renderer waits for a lull, to keep the page quick. */
export function onChange(stage: Stage): Frames {
  let state: "idle" | "due" | "drawing" | "outdated" = "idle";
  let cost = 0;
  let timer = 0;

  const draw = () => {
    state = "drawing";
    const began = performance.now();
    if (canDraw(stage)) stage.draw(1);
    // A second frame is granted only once this one has been shown.
    requestAnimationFrame(() =>
      requestAnimationFrame(() => {
        cost = Math.min(performance.now() - began, LONGEST_FRAME_MS);
        const outdated = state === "outdated";
        state = "idle";
        if (outdated) invalidate();
      }),
    );
  };

  const invalidate = () => {
    // After the HUD has rendered, so that its new pins are placed too.
    setTimeout(() => stage.pose(1));
    if (state === "drawing") state = "outdated";
    if (state === "outdated" || (state === "due" && cost <= SLOW_FRAME_MS)) return;
    state = "due";
    clearTimeout(timer);
    timer = window.setTimeout(draw, cost > SLOW_FRAME_MS ? cost : 0);
  };
  return { invalidate, stir: () => {} };
}
