import { effect, type ReadonlySignal } from "@preact/signals";
import type { Place } from "../pacing/places";
import type { TableModel } from "../table/model";
import type { Measures } from "./measures";
import { liftOf, ownSpot, transformOf } from "./spots";

/** Keeps the HUD's card buttons on their cards, and its name plates at their places. Returns how to stop. */
export function placePins(
  { pins, shown, nextCard }: TableModel,
  measured: ReadonlySignal<Measures | null>,
): () => void {
  return effect(() => {
    const [measures, { tableau }] = [measured.value, shown.value];
    if (!measures || pins.made.value === 0) return;
    for (const { element, card, place, trick } of pins.all) {
      if (trick) element.style.transform = transformOf(measures.centre);
      else if (card === undefined) {
        element.dataset.place = String(place);
        element.style.transform = transformOf(measures.plates[place as Place]);
      } else {
        const spot = ownSpot(tableau.own.indexOf(card), tableau.own.length, measures);
        // A button does not rise with the pointer, or it would slip out from under it.
        const y = spot.y - liftOf(card, tableau, null, nextCard.chosen.value) * spot.width;
        element.style.transform = transformOf({ ...spot, y });
      }
    }
  });
}
