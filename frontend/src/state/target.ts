import { company } from "./company";
import { gameKind } from "./game-kind";
import { me } from "./me";

/** What the viewer's next game will be played to. The server decides; this is only for showing. */
export const nextTarget = (): number =>
  company.value?.target ??
  (gameKind.value === "klaberjass" ? Number(document.body.dataset.klaberjassTarget) : me.value.target);
