/** Keeps the stage in line with the state, the viewer's input and the browser. */
import { computed, effect, signal } from "@preact/signals";
import { isTail } from "../browser/double-press";
import { preferences } from "../browser/preferences";
import { language, t } from "../i18n";
import { type Quotes, watchPrices } from "../net/prices";
import { PLACES } from "../pacing/places";
import { placeOf, seatAt } from "../pacing/tableau";
import type { TableModel } from "../table/model";
import type { Frames } from "./frames";
import { listenForGestures } from "./gestures";
import type { FigureName } from "./people";
import type { Stage } from "./stage";

const RETRY_MS = 5000;

export function seatCast(stage: Stage, frames: Frames, table: TableModel): void {
  // As text, so that the figures are seated anew only when one of them changes.
  const figures = computed(() => {
    const seats = PLACES.map((place) => seatAt(place, table.viewpoint.value));
    return JSON.stringify(seats.map((seat) => (seat === null ? null : table.shown.value.cast[seat]?.figure)));
  });
  const arrivals = signal(0);
  const lookAgain = () => arrivals.value++;
  effect(() => {
    void arrivals.value;
    const names: (FigureName | null)[] = JSON.parse(figures.value);
    const absent = names.filter((name): name is FigureName => name !== null && !stage.people.has(name));
    // Those who sat there stay until everyone has come.
    if (absent.length > 0) {
      const invitations = absent.map((name) => stage.people.invite(name));
      Promise.all(invitations).then(lookAgain, () => setTimeout(lookAgain, RETRY_MS));
      return;
    }
    stage.people.seat(names);
    stage.cut();
    frames.invalidate();
  });
}

export function nodWithRemarks(stage: Stage, frames: Frames, table: TableModel): void {
  table.talk.remarks.subscribe((remarks) => {
    const seat = remarks.at(-1)?.seat ?? null;
    if (seat === null) return;
    stage.people.nod(placeOf(seat, table.viewpoint.peek()));
    frames.stir();
  });
}

export function showPrices(stage: Stage, frames: Frames): void {
  const quotes = signal<Quotes | null | undefined>(undefined);
  watchPrices((latest) => {
    quotes.value = latest;
  });
  effect(() => {
    const coins = quotes.value;
    if (coins === undefined) return;
    const words = {
      unavailable: t("screens.unavailable"),
      stale: t("screens.stale"),
      period: t("screens.period"),
    };
    stage.club.showScreens(
      coins ? { kind: "prices", locale: language.value, words, coins } : { kind: "paintings" },
    );
    frames.invalidate();
  });
}

export function takeInput(stage: Stage, frames: Frames, table: TableModel): void {
  const canvas = stage.renderer.domElement;
  listenForGestures(canvas, {
    move(yaw, pitch, lean) {
      stage.head.move(yaw, pitch, lean);
      frames.stir();
      frames.invalidate();
    },
    faceTable() {
      stage.head.faceTable();
      frames.stir();
      frames.invalidate();
    },
    hover(x, y) {
      const card = stage.cardAt(x, y);
      canvas.classList.toggle("over-card", card !== null);
      if (preferences.value.tap === "play") table.pointedAt.value = card;
    },
    tap(x, y) {
      const card = stage.cardAt(x, y);
      if (isTail(card, card !== null && card === table.nextCard.chosen.value)) return;
      table.tapCard(card);
      if (card === null) table.pacer.skip();
    },
  });
  effect(() => {
    stage.choreography.pointedAt = table.pointedAt.value;
    stage.choreography.chosen = table.nextCard.chosen.value;
    frames.stir();
  });
}

export function followBrowser(stage: Stage, frames: Frames, table: TableModel, still: boolean): void {
  const canvas = stage.renderer.domElement;
  const refit = () => {
    stage.fit();
    frames.invalidate();
  };
  new ResizeObserver(refit).observe(canvas);

  const reduced = matchMedia("(prefers-reduced-motion: reduce)");
  const followMotion = () => stage.setReducedMotion(reduced.matches || still);
  reduced.addEventListener("change", followMotion);
  followMotion();

  document.addEventListener("visibilitychange", () => {
    table.pacer.catchUp();
    frames.invalidate();
  });

  // Three.js asks for the context back and uploads its buffers again; what we rendered into it is gone.
  canvas.addEventListener("webglcontextrestored", async () => {
    stage.club.restore();
    await stage.picture.warmUp();
    refit();
  });
}
