import type { VNode } from "preact";
import { t } from "../../../i18n";
import type { Company } from "../../../net/messages";
import { placeOf } from "../../../pacing/tableau";
import { Icon, SuitChip } from "../../controls/pictures/signs";

interface Props {
  table: Company;
  /** Without it, nobody may change chairs. */
  onSit?: (seat: number) => void;
}

/** The table from above. It does not turn, so a chair stays where it was when it is chosen. */
export const Chairs = ({ table, onSit }: Props): VNode => (
  <div class={`chairs ${table.kind}`}>
    <div class="cloth" aria-hidden="true">
      {[..."CHDS"].map((suit) => (
        <SuitChip key={suit} suit={suit} />
      ))}
    </div>
    {table.chairs.map((_, seat) => (
      <Chair key={seat} table={table} seat={seat} onSit={onSit} />
    ))}
  </div>
);

function Chair({ table, seat, onSit }: Props & { seat: number }): VNode {
  const { presence } = table.chairs[seat];
  const free = presence === "computer" && onSit !== undefined;
  const own = seat === table.seat;
  const isMaat = table.seat !== null && Math.abs(seat - table.seat) === 2;
  const state = own ? t("you") : t(free ? "friends.sitHere" : `friends.presence.${presence}`);
  return (
    <button
      type="button"
      class={`chair place-${placeOf(seat, { seat: 0, game: table.kind })} ${own ? "own" : ""}`}
      data-seat={seat}
      data-presence={presence}
      disabled={!free}
      onClick={() => onSit?.(seat)}
    >
      <span class="who">
        <Icon name={presence} />
        <bdi>{table.cast[seat].name}</bdi>
      </span>
      <small>
        {isMaat && !free && presence !== "gone" && presence !== "replaced" ? t("friends.maat") : state}
      </small>
    </button>
  );
}
