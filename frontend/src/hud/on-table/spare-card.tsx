import type { VNode } from "preact";
import { lightPictureOf } from "../../deck/pictures";
import { t } from "../../i18n";
import { CardFace } from "../controls/pictures/card-face";
import { useTable } from "../table-context";

/** The card turned for trump. It is of another deck than the 32 on the table, so the HUD shows it. */
export function SpareCard(): VNode | null {
  const table = useTable();
  const { tableau, phase } = table.shown.value;
  if (!tableau.spare) return null;
  return (
    <figure class="spare" data-spare={tableau.spare}>
      <img class="card-face spare-deck" src={lightPictureOf("back")} alt="" width={110} height={200} />
      <CardFace card={tableau.spare} look={phase === "trump" ? "barred" : undefined} />
      <figcaption class="plaque">{t("house.spare")}</figcaption>
    </figure>
  );
}
