import { signal } from "@preact/signals";

export type Panel =
  | "new-game"
  | "invite"
  | "table"
  | "fair-deal"
  | "sheet"
  | "review"
  | "last-trick"
  | "scoreboard"
  | "login"
  | "roem"
  | "handbook"
  | "music"
  | "settings"
  | "house-rules"
  | "table-rules"
  | "language";

/** What the viewer has opened themselves. It goes in front of the game's own window. */
export const panel = signal<Panel | null>(null);

export function togglePanel(name: Panel): void {
  panel.value = panel.value === name ? null : name;
}

export function closePanel(): void {
  panel.value = null;
}

window.addEventListener("keydown", (event) => event.key === "Escape" && closePanel());
