import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { keep, recall } from "../../../../browser/storage";
import { t } from "../../../../i18n";
import type { Seating } from "../../../../net/messages";
import { GUESTS, type Guest } from "../../../../table/people/seating";
import { Portrait } from "./portrait";

const STORAGE_KEY = "klaverjas.figure";

const stored = recall(STORAGE_KEY);
const wish = signal(GUESTS.find((guest) => guest === stored) ?? null);

/** The figure that the viewer chose last, at any table. */
export const wishedFigure = (): Guest | null => wish.value;

interface Props {
  seating: Seating;
  /** The viewer's chair, or the one that they are about to take. */
  seat: number;
  onChosen: () => void;
}

export function FigureChooser({ seating, seat, onChosen }: Props): VNode {
  const holderOf = (guest: Guest) =>
    seating.chairs.find(({ figure }, at) => figure === guest && at !== seating.seat)?.name;
  const coming = [wish.value, GUESTS[seat], ...GUESTS].find((guest) => guest && !holderOf(guest));
  const own = seating.seat === null ? coming : seating.chairs[seating.seat].figure;
  const choose = (guest: Guest) => {
    wish.value = guest;
    keep(STORAGE_KEY, guest);
    onChosen();
  };
  return (
    <fieldset class="figure-chooser">
      <legend>{t("friends.figure.title")}</legend>
      {GUESTS.map((guest) => {
        const [look, name] = [t(`friends.figure.${guest}`), holderOf(guest)];
        const label = name ? t("friends.figure.taken", { look, name }) : look;
        return (
          <label key={guest} title={label}>
            <input
              type="radio"
              name="figure"
              value={guest}
              aria-label={label}
              checked={guest === own}
              disabled={Boolean(name)}
              onChange={() => choose(guest)}
            />
            <Portrait figure={guest} />
          </label>
        );
      })}
    </fieldset>
  );
}
