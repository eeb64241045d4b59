/** How the club is shown: as the 3D room, or as the flat table. */
import { signal } from "@preact/signals";

export type View = "room" | "flat";

export const view = signal<View>("room");
