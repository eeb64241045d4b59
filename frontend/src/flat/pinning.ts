import { effect, type ReadonlySignal } from "@preact/signals";
import type { Place } from "../pacing/places";
import type { TableModel } from "../table/model";
import { type Measures, TALLNESS } from "./measures";
import { liftOf, ownSpot, transformOf } from "./spots";

/** The share of a card's height that the message line always leaves in view. */
const CORNER = 0.3;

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
        const [index, count] = [tableau.own.indexOf(card), tableau.own.length];
        const spot = ownSpot(index, count, measures);
        // A button does not rise with the pointer, or it would slip out from under it.
        const y = spot.y - liftOf(card, tableau, null, nextCard.chosen.value) * spot.width;
        // Voice control presses a button's middle, so its box is only the corner that nothing covers.
        const width = index + 1 < count ? ownSpot(index + 1, count, measures).x - spot.x : spot.width;
        const height = spot.width * TALLNESS * CORNER;
        const toCorner = `translate(${(width - spot.width) / 2}px, ${(height - spot.width * TALLNESS) / 2}px)`;
        element.style.width = `${width}px`;
        element.style.height = `${height}px`;
        element.style.transform = `${transformOf({ ...spot, y })} ${toCorner}`;
      }
    }
  });
}
