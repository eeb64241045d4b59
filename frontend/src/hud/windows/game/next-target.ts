import { VARIANTS } from "../../../net/rulebook";
import { me } from "../../../table/me";
import type { TableModel } from "../../../table/model";

/** What the viewer's next game will be played to. The server decides; this is only for showing. */
export const nextTarget = ({ chairs, game }: TableModel): number =>
  chairs.seating.value?.target ?? VARIANTS[game.value].fixed_target ?? me.value.target;
