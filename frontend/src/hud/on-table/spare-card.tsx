import type { VNode } from "preact";
import { lightPictureOf } from "../../deck/pictures";
import { t } from "../../i18n";
import { CardFace } from "../controls/pictures/card-face";
import { useTable } from "../table-context";

/** The card turned for trump. The room lays it on a rest, and keeps this for screen readers. */
export function SpareCard(): VNode | null {
  const table = useTable();
  const { tableau } = table.shown.value;
  if (!tableau.spare) return null;
  return (
    <figure class="spare" data-spare={tableau.spare}>
      <img class="card-face spare-deck" src={lightPictureOf("back")} alt="" width={110} height={200} />
      <CardFace card={tableau.spare} look={tableau.spareRefused ? "barred" : undefined} />
      <figcaption class="plaque">{t("house.spare")}</figcaption>
    </figure>
  );
}
