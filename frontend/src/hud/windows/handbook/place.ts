/** Where the room's handbook lies open. It stays there when the window closes. */
import { signal } from "@preact/signals";
import { panel } from "../../navigation";

/** An object, so that going to the same address again scrolls back to it. */
export const place = signal({ address: "handbook" });

/** `address` is that of the handbook's own page, from the site's root: "handbook/roem#stuk". */
export function openHandbook(address: string): void {
  place.value = { address };
  panel.value = "handbook";
}
