/** All that the HUD and the stage read. */
import { computed, signal } from "@preact/signals";
import type { Dismissed, ShownTerms, Tip } from "../net/messages";
import { type Line, VACANT } from "../pacing/shown";
import type { Viewpoint } from "../pacing/tableau";
import { gameKind } from "./game-kind";
import { lobbySeat } from "./seating";

export const shown = signal(VACANT);

export const link = signal<"connecting" | "open" | "lost" | Dismissed["reason"]>("connecting");
/** Whether the server's database is away, so that nothing can be played. */
export const paused = signal(false);
export const OWN_TABLE: ShownTerms = { shared: false, tip: true, off_record: false, for_board: false };
export const terms = signal(OWN_TABLE);
/** A request is on its way, so a second click must do nothing. */
export const awaitingServer = signal(false);
/** How much of the room has been loaded, or why it cannot be shown. */
export const loading = signal<number | "done" | "failed">(0);

/** A remark for the viewer alone, which takes over the message line until the game moves on. */
export const remark = signal<Line | null>(null);
export const tip = signal<Tip | null>(null);
/** The card under the pointer or the focus, or lifted by a first tap. */
export const pointedAt = signal<string | null>(null);

export const viewpoint = computed<Viewpoint>(
  () => shown.value.view ?? { seat: lobbySeat.value, game: gameKind.value },
);
export const mayAct = computed(
  () => shown.value.atRest && link.value === "open" && !paused.value && !awaitingServer.value,
);
export const legalMoves = computed(() => (mayAct.value ? (shown.value.view?.legal ?? []) : []));
