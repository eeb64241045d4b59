import type { VNode } from "preact";
import { t } from "../../i18n";
import { say, seatName } from "../../i18n/words";
import { NEAR, PLACES, type Place } from "../../pacing/places";
import { seatAt } from "../../pacing/tableau";
import { company } from "../../table/seating";
import { shown, viewpoint } from "../../table/signals";
import { usePin } from "./use-pin";

/** Names, and what their owners call out. A screen reader gets the same from the message line. */
export const NamePlates = (): VNode => (
  <div aria-hidden="true">
    {PLACES.map((place) => {
      const seat = seatAt(place, viewpoint.value);
      return seat !== null && <Plate key={place} place={place} seat={seat} />;
    })}
  </div>
);

function Plate({ place, seat }: { place: Place; seat: number }): VNode {
  const { cast, call, tableau } = shown.value;
  const presence = company.value?.chairs[seat]?.presence;
  return (
    <div ref={usePin<HTMLDivElement>({ place })} class={`pinned plate ${cast[seat]?.figure ?? ""}`}>
      {call?.seat === seat && (
        <span key={call.key} class={`call ${call.key.replace(".", "-")}`}>
          {say(call)}
        </span>
      )}
      {place !== NEAR && cast[seat] && (
        <span class={`name ${tableau.toMove === place ? "to-move" : ""}`}>
          {seatName(seat)}
          {(presence === "gone" || presence === "replaced") && (
            <small>{t(`friends.presence.${presence}`)}</small>
          )}
        </span>
      )}
    </div>
  );
}
