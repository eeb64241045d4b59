import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CardSounds } from "../audio/card-sounds";
import { preferences } from "../browser/preferences";
import { PLACES } from "../pacing/places";
import { seatAt } from "../pacing/tableau";
import { PACES } from "../pacing/timing";
import type { TableModel } from "../table/model";
import { Cards } from "./cards";
import { Lights } from "./lights";
import { type Clearing, type Measures, measure, measureOpen } from "./measures";
import { placePins } from "./pinning";
import { run } from "./running";
import { transformOf } from "./spots";
import { FlatTableTop } from "./table-top";

/**
 * Only a picture: the HUD lays a real button on each of the viewer's cards. It fills the nearest element of
 * the class `flat`, which holds what is pinned to it too.
 */
export function FlatTable({ table, sounds }: { table: TableModel; sounds?: CardSounds }): VNode {
  const [top] = useState(() => new FlatTableTop());
  const clearing = useRef<HTMLDivElement>(null);
  const free = useSignal<Clearing | null>(null);
  const allOpen = useComputed(() => table.shown.value.tableau.open !== null);
  const measures = useComputed(
    () =>
      free.value &&
      (allOpen.value ? measureOpen(free.value) : measure(free.value, table.pins.promptHeight.value)),
  );

  useLayoutEffect(() => run(table, top, sounds), []);
  useLayoutEffect(() => placePins(table, measures), []);
  useLayoutEffect(() => {
    const element = clearing.current as HTMLElement;
    const refit = () => {
      const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = element;
      free.value = { x, y, width, height };
      const { card, centre } = measures.value as Measures;
      const { style } = element.closest(".flat") as HTMLElement;
      style.setProperty("--own-card", `${card.own}px`);
      style.setProperty("--laid-card", `${card.laid}px`);
      style.setProperty("--table-centre", `${centre.y}px`);
    };
    refit();
    const observer = new ResizeObserver(refit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [allOpen.value]);

  return (
    <div
      class="flat-table"
      style={{ "--pace": PACES[preferences.value.tempo] }}
      aria-hidden="true"
      onPointerDown={() => table.tapCard(null)}
      onClick={() => table.pacer.skip()}
      onPointerEnter={() => preferences.value.tap === "play" && table.tapCard(null)}
    >
      <div class="baize" />
      <Lights moments={table.pacer.moments} />
      <div ref={clearing} class="clearing" />
      {measures.value && <Markings table={table} measures={measures.value} />}
      {measures.value && (
        <Cards
          top={top}
          measures={measures.value}
          pointedAt={table.pointedAt}
          chosen={table.nextCard.chosen}
          moments={table.pacer.moments}
        />
      )}
    </div>
  );
}

/** Each player's spot on the baize. That of whoever is to play glows. */
function Markings({ table, measures }: { table: TableModel; measures: Measures }): VNode {
  const { tableau, phase } = table.shown.value;
  return (
    <>
      <div class="rosette" style={{ transform: transformOf(measures.centre) }} />
      {PLACES.filter((place) => seatAt(place, table.viewpoint.value) !== null).map((place) => (
        <div
          key={place}
          class={`marking ${phase === "play" && tableau.toMove === place ? "to-play" : ""}`}
          style={{ transform: transformOf(measures.laid[place]) }}
        />
      ))}
    </>
  );
}
