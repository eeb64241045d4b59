import type { VNode } from "preact";
import { t } from "../../i18n";
import { PLACES, type Place } from "../../pacing/places";
import { seatAt } from "../../pacing/tableau";
import { MoveClock } from "../company/clock";
import { Icon } from "../controls/pictures/signs";
import { useTable } from "../table-context";
import { Announcement } from "./moments/announcements";
import { usePin } from "./use-pin";

/** Names, and what their owners call out. A screen reader gets the same from the message line. */
export function NamePlates(): VNode {
  const table = useTable();
  return (
    <div aria-hidden="true" translate={false}>
      {PLACES.map((place) => {
        const seat = seatAt(place, table.viewpoint.value);
        return seat !== null && <Plate key={place} place={place} seat={seat} />;
      })}
    </div>
  );
}

function Plate({ place, seat }: { place: Place; seat: number }): VNode {
  const table = useTable();
  const { say, seatName } = table.words;
  const { cast, call, tableau } = table.shown.value;
  const spoke = table.talk.remarks.value.findLast((remark) => remark.seat === seat)?.id;
  const presence = table.chairs.seating.value?.chairs[seat]?.presence;
  return (
    <div
      ref={usePin<HTMLDivElement>({ place })}
      class={`pinned plate ${cast[seat]?.figure ?? ""}`}
      data-place={place}
    >
      <Announcement seat={seat} />
      {call?.seat === seat && (
        <span key={call.key} class={`call ${call.key.replace(".", "-")}`}>
          {say(call)}
        </span>
      )}
      {seat !== table.viewpoint.value.seat && cast[seat] && (
        <span key={spoke} class={`name ${tableau.toMove === place ? "to-move" : ""}`} data-spoke={spoke}>
          <MoveClock seat={seat} />
          <span class="who">{seatName(seat)}</span>
          {(presence === "gone" || presence === "replaced") && (
            <>
              <Icon name={presence} />
              <small>{t(`friends.presence.${presence}`)}</small>
            </>
          )}
        </span>
      )}
    </div>
  );
}
