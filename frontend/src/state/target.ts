import { gameKind } from "./game-kind";
import { me } from "./me";

/** What the viewer's next game will be played to. The server decides; this is only for showing. */
export const nextTarget = (): number => (gameKind.value === "klaberjass" ? 500 : me.value.target);
