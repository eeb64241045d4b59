import type { VNode } from "preact";
import { say, seatName, viewerSeat } from "../i18n/words";
import { NEAR, PLACES, type Place } from "../room/layout";
import { shown } from "../state/signals";
import { seatAt } from "../state/tableau";
import { usePin } from "./use-pin";

/** Names, and what their owners call out. A screen reader gets the same from the message line. */
export const NamePlates = (): VNode => (
  <div aria-hidden="true">
    {PLACES.map((place) => (
      <Plate key={place} place={place} />
    ))}
  </div>
);

function Plate({ place }: { place: Place }): VNode {
  const { cast, call, tableau } = shown.value;
  const seat = seatAt(place, viewerSeat());
  return (
    <div ref={usePin<HTMLDivElement>({ place })} class={`pinned plate ${cast[seat]?.figure ?? ""}`}>
      {call?.seat === seat && (
        <span key={call.key} class={`call ${call.key.replace(".", "-")}`}>
          {say(call)}
        </span>
      )}
      {place !== NEAR && cast[seat] && (
        <span class={`name ${tableau.toMove === place ? "to-move" : ""}`}>{seatName(seat)}</span>
      )}
    </div>
  );
}
