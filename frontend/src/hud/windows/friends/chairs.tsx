import type { VNode } from "preact";
import { t } from "../../../i18n";
import type { Seating } from "../../../net/messages";
import { VARIANTS } from "../../../net/rulebook";
import { FAR, LEFT } from "../../../pacing/places";
import { placeOf } from "../../../pacing/tableau";
import { Icon, SuitChip } from "../../controls/pictures/signs";
import { Portrait } from "./figures/portrait";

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

/** Where a seat is, seen from another. */
export function roleOf(
  seat: number,
  from: number,
  { kind }: Seating,
): "left" | "maat" | "right" | "opposite" {
  const place = placeOf(seat, { seat: from, game: kind });
  if (place !== FAR) return place === LEFT ? "left" : "right";
  return VARIANTS[kind].seats > 2 ? "maat" : "opposite";
}

/** What taking this seat would make the viewer to the host or, for the host, to the first of the others. */
export function sideOf(seat: number, seating: Seating): { side: "with" | "against"; name: string } | null {
  const people = seating.chairs.flatMap(({ name }, at) => (name === null || at === seating.seat ? [] : [at]));
  const maat = people.find((at) => roleOf(at, seat, seating) === "maat");
  const other = maat ?? (people.includes(seating.host) ? seating.host : people[0]);
  if (other === undefined) return null;
  return { side: other === maat ? "with" : "against", name: seating.chairs[other].name ?? "" };
}

function Chair({ seating, seat, onSit }: Props & { seat: number }): VNode {
  const { presence, name, figure } = seating.chairs[seat];
  const free = presence === "computer" && onSit !== undefined;
  const own = seat === seating.seat;
  return (
    <button
      type="button"
      class={`chair place-${placeOf(seat, { seat: 0, game: seating.kind })} ${own ? "own" : ""}`}
      translate={false}
      data-seat={seat}
      data-presence={presence}
      disabled={!free}
      onClick={() => onSit?.(seat)}
    >
      <span class="who">
        {figure && presence === "here" ? <Portrait figure={figure} /> : <Icon name={presence} />}
        <bdi>{name ?? seating.cast[seat].name}</bdi>
      </span>
      <small>{own ? t("you") : free ? invitation(seat, seating) : description(seat, seating)}</small>
    </button>
  );
}

function invitation(seat: number, seating: Seating): string {
  const taking = sideOf(seat, seating);
  return taking ? t(`friends.sitHere_${taking.side}`, { name: taking.name }) : t("friends.sitHere");
}

function description(seat: number, seating: Seating): string {
  const { presence } = seating.chairs[seat];
  if (seating.seat === null || (presence !== "here" && presence !== "computer"))
    return t(`friends.presence.${presence}`);
  return t(roleOf(seat, seating.seat, seating) === "maat" ? "friends.maat" : "friends.opponent");
}
