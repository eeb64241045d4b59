/** The server's routes for a visitor's own chairs and games. */
import { answerTo, type Models, server } from "./http";

export type KnownTable = Models["KnownTable"];
export type Outcome = Models["Outcome"];
export type TransferLink = Models["TransferLink"];

export const fetchOwnTables = () => answerTo(server().GET("/_room/tables"));
export const linkTo = (table: string) =>
  answerTo(server().POST("/_room/tables/{table}/link", { params: { path: { table } } }));
export const fetchOutcome = (game: string) =>
  answerTo(server().GET("/_room/outcome/{game}", { params: { path: { game } } }));
export const offerTransfer = (address: string) =>
  answerTo(server().POST("/_room/transfer", { body: { address } }));
export const completeTransfer = (token: string) =>
  answerTo(server().POST("/_room/transfer/arrival", { body: { token } }));
