import { VARIANTS } from "../net/rulebook";
import { gameKind } from "./game-kind";
import { me } from "./me";
import { company } from "./seating";

/** What the viewer's next game will be played to. The server decides; this is only for showing. */
export const nextTarget = (): number =>
  company.value?.target ?? VARIANTS[gameKind.value].fixed_target ?? me.value.target;
