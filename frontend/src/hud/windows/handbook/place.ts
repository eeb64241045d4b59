/** Places in the handbook, as addresses of its own pages and of the room's window. */
import { signal } from "@preact/signals";
import type { WindowAddress } from "../../navigation";

/** Where the handbook lay open last. */
export const bookmark = signal<WindowAddress>("handbook");

/** "handbook/roem#stuk" becomes "handbook/roem/stuk". */
export const windowOfPage = (page: string): WindowAddress => page.replace("#", "/") as WindowAddress;

/** From the site's root, without a section. */
export const pageOf = (chapter: string | undefined, words: string | undefined): string =>
  `handbook${chapter ? `/${encodeURIComponent(chapter)}` : ""}${words ? `?${new URLSearchParams({ q: words })}` : ""}`;
