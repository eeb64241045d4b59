import type { VNode } from "preact";
import { t } from "../../../i18n";
import type { Seating } from "../../../net/messages";
import { placeOf } from "../../../pacing/tableau";
import { Icon, SuitChip } from "../../controls/pictures/signs";

interface Props {
  seating: Seating;
  /** Without it, nobody may change chairs. */
  onSit?: (seat: number) => void;
}

/** The table from above. It does not turn, so a chair stays where it was when it is chosen. */
export const Chairs = ({ seating, onSit }: Props): VNode => (
  <div class={`chairs ${seating.kind}`}>
    <div class="cloth" aria-hidden="true">
      {[..."CHDS"].map((suit) => (
        <SuitChip key={suit} suit={suit} />
      ))}
    </div>
    {seating.chairs.map((_, seat) => (
      <Chair key={seat} seating={seating} seat={seat} onSit={onSit} />
    ))}
  </div>
);

function Chair({ seating, seat, onSit }: Props & { seat: number }): VNode {
  const { presence } = seating.chairs[seat];
  const free = presence === "computer" && onSit !== undefined;
  const own = seat === seating.seat;
  const isMaat = seating.seat !== null && Math.abs(seat - seating.seat) === 2;
  const state = own ? t("you") : t(free ? "friends.sitHere" : `friends.presence.${presence}`);
  return (
    <button
      type="button"
      class={`chair place-${placeOf(seat, { seat: 0, game: seating.kind })} ${own ? "own" : ""}`}
      data-seat={seat}
      data-presence={presence}
      disabled={!free}
      onClick={() => onSit?.(seat)}
    >
      <span class="who">
        <Icon name={presence} />
        <bdi>{seating.cast[seat].name}</bdi>
      </span>
      <small>
        {isMaat && !free && presence !== "gone" && presence !== "replaced" ? t("friends.maat") : state}
      </small>
    </button>
  );
}
