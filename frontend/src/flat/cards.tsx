import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { lightPictureOf } from "../deck/pictures";
import type { Moments } from "../pacing/moments/showing";
import { NEAR } from "../pacing/places";
import type { Tableau } from "../pacing/tableau";
import type { Measures } from "./measures";
import type { Piece } from "./piece";
import { liftOf, spotOf, transformOf } from "./spots";
import type { FlatTableTop } from "./table-top";

const SETTLE_SECONDS = 0.22;

interface Props {
  top: FlatTableTop;
  measures: Measures;
  pointedAt: ReadonlySignal<string | null>;
  chosen: ReadonlySignal<string | null>;
  moments: Moments;
}

export function Cards({ top, measures, pointedAt, chosen, moments }: Props): VNode {
  const lit = moments.lit.flatMap(({ cards }) => cards);
  const { tableau, cut } = top.scene.value;
  return (
    <div class={`cards ${cut ? "cut" : ""}`}>
      {top.pieces.map((piece) => {
        const spot = spotOf(piece, tableau, measures, top.dealingSeconds.value);
        const lift = isOwn(piece)
          ? liftOf(piece.face, tableau, pointedAt.value, chosen.value) * spot.width
          : 0;
        const shaken = isOwn(piece) && piece.face === top.shaken.value;
        const isChosen = isOwn(piece) && piece.face === chosen.value;
        const isLit = piece.face !== null && lit.includes(piece.face);
        const style = {
          transform: transformOf({ ...spot, y: spot.y - lift }, spot.width / measures.card.own),
          zIndex: spot.layer,
          "--journey": `${piece.seconds || SETTLE_SECONDS}s`,
          "--wait": `${piece.delay}s`,
        };
        return (
          <div
            key={piece.number}
            class={`piece ${looksOf(piece, tableau, pointedAt.value)} ${shaken ? "shaken" : ""} ${isChosen ? "chosen" : ""} ${isLit ? "lit" : ""}`}
            data-heap={piece.zone === "fan" ? piece.place : "stock"}
            style={style}
          >
            <img class="back" src={lightPictureOf("back")} alt="" />
            <div class="face">
              {piece.face && <img key={piece.face} src={lightPictureOf(piece.face)} alt="" decoding="sync" />}
            </div>
          </div>
        );
      })}
    </div>
  );
}

const isOwn = ({ zone, place }: Piece) => zone === "fan" && place === NEAR;

function looksOf(piece: Piece, tableau: Tableau, pointedAt: string | null): string {
  const { trump, playable, winning, toMove } = tableau;
  const { zone, face, place } = piece;
  const onShow = zone === "fan" && place !== NEAR && tableau.open !== null;
  const open = face !== null && (isOwn(piece) || onShow || ["laid", "turned", "bottom"].includes(zone));
  return [
    `in-${zone}`,
    open && "open",
    onShow && "on-show",
    open && isOwn(piece) && face === pointedAt && "pointed-at",
    zone === "laid" && place === toMove && "latest",
    open && face[1] === trump && "troef",
    open && isOwn(piece) && playable && (playable.includes(face) ? "playable" : "barred"),
    zone === "laid" && place === winning && "winning",
  ]
    .filter(Boolean)
    .join(" ");
}
