import type { Character } from "../../net/messages";
import type { TableSource } from "./source";

/** A table at which the company sits and nothing is played. */
export const emptyTable = (cast: Character[]): TableSource => ({
  game: "klaverjassen",
  open: (tell) => tell({ type: "vacant", cast, draw_commitment: null }),
  send: () => false,
  close: () => {},
});
