import type { VNode } from "preact";
import { lightPictureOf } from "../deck/pictures";
import { NEAR } from "../pacing/places";
import type { Tableau } from "../pacing/tableau";
import { pointedAt } from "../table/signals";
import type { Measures } from "./measures";
import type { Piece } from "./piece";
import { liftOf, spotOf, transformOf } from "./spots";
import type { FlatTableTop } from "./table-top";

const SETTLE_SECONDS = 0.22;

export function Cards({ top, measures }: { top: FlatTableTop; measures: Measures }): VNode {
  const { tableau, cut } = top.scene.value;
  return (
    <div class={`cards ${cut ? "cut" : ""}`}>
      {top.pieces.map((piece) => {
        const spot = spotOf(piece, tableau, measures, top.dealingSeconds.value);
        const lift = isOwn(piece) ? liftOf(piece.face, tableau, pointedAt.value) * spot.width : 0;
        const shaken = isOwn(piece) && piece.face === top.shaken.value;
        const style = {
          transform: transformOf({ ...spot, y: spot.y - lift }, spot.width / measures.card.own),
          zIndex: spot.layer,
          "--journey": `${piece.seconds || SETTLE_SECONDS}s`,
          "--wait": `${piece.delay}s`,
        };
        return (
          <div
            key={piece.number}
            class={`piece ${looksOf(piece, tableau)} ${shaken ? "shaken" : ""}`}
            style={style}
          >
            <img class="back" src={lightPictureOf("back")} alt="" />
            <div class="face">
              {piece.face && <img key={piece.face} src={lightPictureOf(piece.face)} alt="" />}
            </div>
          </div>
        );
      })}
    </div>
  );
}

const isOwn = ({ zone, place }: Piece) => zone === "fan" && place === NEAR;

function looksOf(piece: Piece, { trump, playable, winning }: Tableau): string {
  const { zone, face, place } = piece;
  const open = face !== null && (isOwn(piece) || ["laid", "turned", "bottom"].includes(zone));
  return [
    `in-${zone}`,
    open && "open",
    open && face[1] === trump && "troef",
    open && isOwn(piece) && playable && (playable.includes(face) ? "playable" : "barred"),
    zone === "laid" && place === winning && "winning",
  ]
    .filter(Boolean)
    .join(" ");
}
