import type { VNode } from "preact";
import { lightPictureOf } from "../../../deck/pictures";
import { cardName } from "../../../i18n/words";

interface Props {
  card: string;
  /** The suit of trumps: a card of it is rimmed in gold. */
  trump?: string | null;
  look?: "winning" | "barred";
}

/** A card's picture, as wide as `--card-width` says. The left 27 % of it holds its index. */
export const CardFace = ({ card, trump, look }: Props): VNode => (
  <span class={`card-face ${card[1] === trump ? "troef" : ""} ${look ?? ""}`} translate={false}>
    <img src={lightPictureOf(card)} alt={cardName(card)} width={110} height={200} draggable={false} />
  </span>
);
