/** How the club is shown: as the 3D room, or as the flat table. */
import { signal } from "@preact/signals";
import { preferences } from "./preferences";

export const VIEWS = ["room", "flat"] as const;
export type View = (typeof VIEWS)[number];

export const view = signal<View>("room");

/** This page's address with one thing changed, so that an invitation in it stays. */
export function addressWith(name: string, value: string | null): string {
  const address = new URL(location.href);
  if (value === null) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  return address.href;
}

/** By way of the address too, for a browser that stores nothing. The game goes on at the same card. */
export function chooseView(chosen: View): void {
  preferences.value = { ...preferences.value, view: chosen };
  // Unlike `location.replace`, this keeps what the history notes about a practice table.
  history.replaceState(history.state, "", addressWith("view", chosen));
  location.reload();
}

/** From the address, else from an earlier choice; null leaves it to the device check. */
export function chosenView(): View | null {
  const asked = VIEWS.find((each) => each === new URLSearchParams(location.search).get("view"));
  const remembered = preferences.value.view;
  // What is remembered need not travel along with an address that is passed on.
  if (asked === remembered) history.replaceState(history.state, "", addressWith("view", null));
  return asked ?? (remembered === "auto" ? null : remembered);
}
