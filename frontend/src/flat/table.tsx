import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { preferences } from "../browser/preferences";
import { PLACES } from "../pacing/places";
import { seatAt } from "../pacing/tableau";
import type { Session } from "../table/model";
import { promptHeight } from "../table/prompt-height";
import { shown, viewpoint } from "../table/signals";
import { Cards } from "./cards";
import { type Clearing, type Measures, measure } from "./measures";
import { placePins } from "./pinning";
import { transformOf } from "./spots";
import type { FlatTableTop } from "./table-top";

/** Only a picture: the HUD lays a real button on each of the viewer's cards. */
export function Table({ top, session }: { top: FlatTableTop; session: Session }): VNode {
  const clearing = useRef<HTMLDivElement>(null);
  const free = useSignal<Clearing | null>(null);
  const measures = useComputed(() => free.value && measure(free.value, promptHeight.value));
  useLayoutEffect(() => {
    const element = clearing.current as HTMLElement;
    const refit = () => {
      free.value = element.getBoundingClientRect();
      const { card, centre } = measures.value as Measures;
      document.body.style.setProperty("--own-card", `${card.own}px`);
      document.body.style.setProperty("--laid-card", `${card.laid}px`);
      document.body.style.setProperty("--table-centre", `${centre.y}px`);
    };
    refit();
    new ResizeObserver(refit).observe(element);
    return placePins(measures);
  }, []);

  return (
    <div
      class="flat-table"
      aria-hidden="true"
      onPointerDown={() => session.tapCard(null)}
      onPointerEnter={() => preferences.value.tap === "play" && session.tapCard(null)}
    >
      <div class="baize" />
      <div ref={clearing} class="clearing" />
      {measures.value && <Markings measures={measures.value} />}
      {measures.value && <Cards top={top} measures={measures.value} />}
    </div>
  );
}

/** Each player's spot on the baize. That of whoever is to play glows. */
function Markings({ measures }: { measures: Measures }): VNode {
  const { tableau, phase } = shown.value;
  return (
    <>
      <div class="rosette" style={{ transform: transformOf(measures.centre) }} />
      {PLACES.filter((place) => seatAt(place, viewpoint.value) !== null).map((place) => (
        <div
          key={place}
          class={`marking ${phase === "play" && tableau.toMove === place ? "to-play" : ""}`}
          style={{ transform: transformOf(measures.laid[place]) }}
        />
      ))}
    </>
  );
}
